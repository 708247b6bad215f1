// What require() gives for an ES module, and that it shares the module with import().
const named = require('./named.mjs');
console.log(named, require('./replaced.mjs'), require('./detected.js'));
import('./named.mjs').then((namespace) => console.log(namespace === named));
try {
  require('./cycle.mjs');
} catch (error) {
  console.log(error.code);
}
