// Atomics.wait and receiveMessageOnPort make a worker's asynchronous answer look synchronous.
const { MessageChannel, Worker, isMainThread, parentPort, receiveMessageOnPort } = require('worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename);
  worker.unref();
  setImmediate(() => console.log('immediate'));
  for (const text of ['a', 'b']) {
    const { port1, port2 } = new MessageChannel();
    const signal = new Int32Array(new SharedArrayBuffer(4));
    worker.postMessage({ text, signal, port: port2 }, [port2]);
    Atomics.wait(signal, 0, 0);
    console.log(receiveMessageOnPort(port1));
  }
} else {
  parentPort.on('message', async ({ text, signal, port }) => {
    port.postMessage(await require('timers/promises').setTimeout(5, text.toUpperCase()));
    port.close();
    Atomics.store(signal, 0, 1);
    Atomics.notify(signal, 0);
  });
}
