const fs = require('node:fs');

fs.readFile(__filename, function onRead() {
  console.log('read');
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('then'));
  process.nextTick(() => console.log('tick'));
});

console.log('start');
