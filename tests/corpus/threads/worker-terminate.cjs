// terminate() stops a worker wherever it is, and its promise gives the exit code.
const { Worker } = require('worker_threads');
const { once } = require('events');

const bodies = {
  'endless loop': 'while (true);',
  computing: 'let n = 0; try { for (;;) n = (n + 1) % 7; } finally { parentPort.postMessage("finally"); }',
  interval: 'setInterval(() => {}, 5); process.on("exit", () => parentPort.postMessage("exit listener"));',
  blocked: 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);',
};

(async () => {
  for (const [name, body] of Object.entries(bodies)) {
    const source = `const { parentPort } = require('worker_threads'); parentPort.postMessage('ready'); ${body}`;
    const worker = new Worker(source, { eval: true });
    await once(worker, 'message');
    worker.on('message', (message) => console.log('unexpected', message));
    worker.on('exit', (code) => console.log(name, 'exit', code, worker.threadId));
    console.log('terminated with', await worker.terminate());
    console.log('again', await worker.terminate());
  }
})();
