const main = require('./main.cjs');
console.log(main.early, main.late, typeof main.toString);
