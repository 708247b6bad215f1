// A scheduler that yields through a channel, with microtasks between its slices.
const channel = new MessageChannel();
const work = ['a', 'b', 'c'];
channel.port1.onmessage = () => {
  const deadline = performance.now() + 5;
  while (performance.now() < deadline);
  const name = work.shift();
  console.log('slice', name);
  if (work.length > 0) channel.port2.postMessage(null);
  else yieldToMain().then(() => console.log('after yielding'));
  Promise.resolve(name).then(console.log);
};
channel.port2.postMessage(null);
function yieldToMain() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port2.onmessage = resolve;
    port1.postMessage(undefined);
  });
}
