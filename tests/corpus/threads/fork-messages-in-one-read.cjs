// Messages that are read together are all emitted before any tick or microtask that they queue.
const { fork } = require('child_process');

if (process.send) {
  process.once('message', () => {
    for (const n of [1, 2]) process.send({ n, when: new Date(0), gone: undefined, nan: NaN });
    setTimeout(() => process.disconnect(), 500);
  });
  process.send('ready');
} else {
  const child = fork(__filename);
  child.once('message', () => {
    child.on('message', (message) => {
      console.log(message);
      process.nextTick(() => console.log('tick', message.n));
      Promise.resolve().then(() => console.log('promise', message.n));
    });
    child.send('go', (error) => console.log('sent', error));
    const end = Date.now() + 250;
    while (Date.now() < end);
  });
  child.on('disconnect', () => console.log('disconnect', child.connected));
  child.on('close', (code) => {
    console.log('close', code);
    console.log(child.send('late', (error) => console.log(error.code)));
  });
}
