// An unreferenced worker does not keep the process alive.
const { Worker } = require('worker_threads');

const worker = new Worker('setInterval(() => {}, 10)', { eval: true });
worker.on('online', () => {
  console.log('online');
  worker.unref();
});
worker.on('exit', () => console.log('never'));
process.on('exit', (code) => console.log('main exits', code));
