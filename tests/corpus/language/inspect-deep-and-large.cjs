// Very deep and very large values are cut short instead of failing.
const { inspect } = require('util');

let chain = null;
for (let link = 0; link < 20000; link++) chain = { next: chain };
console.log(inspect(chain, { depth: null, breakLength: Infinity, compact: true }).includes('Inspection interrupted'));
console.log(new Array(2 ** 32 - 1), inspect('x'.repeat(20000)).slice(-30), inspect(new Uint8Array(1e6)).slice(-25));
