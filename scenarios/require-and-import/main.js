console.log('main starts');

const { greet } = require('./greet.js');
const again = require('./greet.js');

console.log('same function:', again.greet === greet);
greet('main');
