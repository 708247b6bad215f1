// Ports are served in order of creation, and each empties its queue, even of what is posted meanwhile.
const first = new MessageChannel();
const second = new MessageChannel();

second.port2.onmessage = ({ data }) => {
  console.log('second', data);
  if (data === 1) {
    second.port1.postMessage(3);
    first.port1.postMessage('next turn');
    setImmediate(() => console.log('immediate'));
  }
  if (data === 2) second.port2.close();
};
first.port2.addEventListener('message', (event) => {
  console.log('first', event.data, event.type, event instanceof MessageEvent, event.target === first.port2);
  if (event.data === 'next turn') first.port1.close(() => console.log('first port1 closed'));
});
first.port2.on('close', () => console.log('first port2 closed'));
second.port1.on('close', () => console.log('second port1 closed'));
second.port2.on('close', () => console.log('second port2 closed'));

second.port1.postMessage(1);
second.port1.postMessage(2);
first.port1.postMessage('posted later');
console.log(first.port1.hasRef(), first.port2.hasRef());
