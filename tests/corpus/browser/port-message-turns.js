// Messages wait until the port is started. Those behind the first are queued once it has been delivered.
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', ({ data }) => {
  console.log('message', data);
  setTimeout(() => console.log('timeout of', data));
  if (data === 3) port1.close();
});
for (const data of [1, 2, 3, 4]) port2.postMessage(data);
setTimeout(() => {
  console.log('start');
  port1.start();
}, 30);
