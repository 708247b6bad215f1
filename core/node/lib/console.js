// https://nodejs.org/docs/latest-v22.x/api/console.html

module.exports = binding('console').console;
