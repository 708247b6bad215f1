// "type" decides how a .js file is read, for its own package only.
import legacy from './legacy/value.js';

console.log(typeof require, legacy);
