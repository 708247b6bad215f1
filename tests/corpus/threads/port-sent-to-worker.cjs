// Two workers talk to each other over a channel that the main thread made.
const { Worker, MessageChannel, isMainThread, parentPort, workerData } = require('worker_threads');

if (isMainThread) {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(0);
  port1.on('close', () => console.log('port1 has left this thread'));
  const ping = new Worker(__filename, { workerData: { port: port1 }, transferList: [port1] });
  new Worker(__filename).postMessage({ port: port2 }, [port2]);
  ping.on('message', (seen) => console.log('ping saw', seen));
} else {
  const play = ({ port }) => {
    const seen = [];
    port.on('message', (n) => {
      seen.push(n);
      if (n < 5) port.postMessage(n + 1);
      else port.close();
    });
    port.on('close', () => parentPort.postMessage(seen));
  };
  if (workerData) play(workerData);
  else parentPort.once('message', play);
}
