// A copy, taken while main.js is half done.
const { status } = require('./main.js');

exports.report = function report() {
  console.log('reporter sees', status);
};
