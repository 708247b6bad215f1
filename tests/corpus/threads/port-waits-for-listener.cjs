// A port keeps its messages while nothing listens, and a listener's error does not stop the others.
const { port1, port2 } = new MessageChannel();

process.on('uncaughtException', (error) => console.log('uncaught', error.message));
for (const n of [1, 2, 3]) port1.postMessage(n);
port2.once('message', (n) => console.log('once', n));

setTimeout(() => {
  console.log('listening again');
  port2.on('message', (n) => {
    throw new Error(`on ${n}`);
  });
  port2.on('message', (n) => {
    console.log('on', n);
    if (n === 3) port2.unref();
  });
}, 100);
