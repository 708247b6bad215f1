// https://nodejs.org/docs/latest-v22.x/api/path.html#pathposix

module.exports = require('path');
