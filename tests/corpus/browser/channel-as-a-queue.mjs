// Requests and replies over a channel, as an async iterator.
const { port1, port2 } = new MessageChannel();
port2.onmessage = async ({ data, target, type, origin }) => {
  console.log('server', data.n, target === port2, type, JSON.stringify(origin));
  await 0;
  target.postMessage(data.n * 2);
};
async function* replies() {
  for (let n = 1; n <= 2; n++) {
    port1.postMessage({ n });
    yield new Promise((resolve) => (port1.onmessage = resolve));
  }
}
for await (const { data } of replies()) console.log('client', data);
port1.close();
port1.postMessage({ n: 9 });
await new Promise((resolve) => requestIdleCallback(resolve, { timeout: 500 }));
console.log('idle');
