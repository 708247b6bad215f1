// postMessage copies at once and delivers in a task, with microtasks between the listeners.
addEventListener('message', ({ data, source, ports }) => {
  console.log('first', JSON.stringify(data), source === window, ports.length);
  Promise.resolve().then(() => console.log('microtask'));
  ports[0]?.postMessage('reply');
});
onmessage = () => console.log('second');
const value = { n: 1 };
postMessage(value, '*');
value.n = 2;
postMessage('for someone else', 'https://example.com');
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => console.log(data);
window.postMessage(value, '*', [port2]);
try {
  postMessage(() => {});
} catch (error) {
  console.log(error.name, error.message);
}
