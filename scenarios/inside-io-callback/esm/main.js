import fs from 'node:fs';

fs.readFile(import.meta.filename, function onRead() {
  console.log('read');
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
  Promise.resolve().then(() => console.log('then'));
  process.nextTick(() => console.log('tick'));
});

console.log('start');
