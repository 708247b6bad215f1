// Either side can go away, before the response or in the middle of it.
const http = require('http');
const { once } = require('events');

const watch = (name, emitter, types) =>
  types.forEach((type) => emitter.on(type, (value) => console.log(name, type, value?.code ?? '', value?.message ?? '')));
let onRequest;
const server = http.createServer((req, res) => {
  watch('  server req', req, ['aborted', 'error', 'close']);
  watch('  server res', res, ['finish', 'close']);
  onRequest(req, res);
});
const cases = {
  'server destroys the socket': (client, req) => req.socket.destroy(),
  'server dies in mid-body': (client, req, res) => res.write('part', () => res.destroy()),
  'client destroys': (client) => client.destroy(),
  'client destroys with an error': (client) => client.destroy(new Error('enough')),
  'client aborts by signal': (client, req, res, controller) => controller.abort(),
  'client leaves in mid-body': (client, req, res) => (res.write('part'), client.on('response', (got) => got.destroy())),
};
server.listen(0, '127.0.0.1', async () => {
  const target = { host: '127.0.0.1', port: server.address().port };
  for (const [name, act] of Object.entries(cases)) {
    console.log(name);
    const controller = new AbortController();
    const client = http.get({ ...target, signal: controller.signal });
    watch('  client', client, ['error', 'close']);
    client.on('response', (res) => watch('  client res', res.resume(), ['aborted', 'error', 'end', 'close']));
    const [res] = await new Promise((resolve) => (onRequest = (...pair) => (act(client, ...pair, controller), resolve([pair[1]]))));
    await Promise.all([once(res, 'close'), new Promise((resolve) => client.on('close', resolve))]);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
  console.log('destroyed at once');
  const early = http.get(target);
  watch('  client', early, ['socket', 'error', 'close']);
  early.destroy().on('close', () => server.close());
});
