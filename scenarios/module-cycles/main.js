exports.status = 'loading';

const { report } = require('./reporter.js');

exports.status = 'ready';
console.log('main says', exports.status);
report();
