// A worker that exits with output still held loses it on Node 18, and hands it over since Node 22.
const { Worker, isMainThread } = require('worker_threads');

if (isMainThread) {
  new Worker(__filename).on('exit', (code) => console.log('exit', code));
} else {
  console.log('first');
  console.log('second');
  process.exit(4);
}
