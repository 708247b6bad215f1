// Every event of both ends of a connection, each followed by a tick, a microtask and an immediate.
const net = require('net');

function log(text) {
  console.log(text);
  process.nextTick(() => console.log('  tick of', text));
  queueMicrotask(() => console.log('  microtask of', text));
  setImmediate(() => console.log('  immediate of', text));
}
const watch = (name, emitter, types) => types.forEach((type) => emitter.on(type, () => log(`${name} ${type}`)));

const server = net.createServer((socket) => {
  watch('server socket', socket, ['data', 'end', 'finish', 'close']);
  socket.on('data', (data) => socket.write(data, () => log('echo written')));
  server.close();
});
watch('server', server, ['listening', 'connection', 'close']);
server.listen(0, '127.0.0.1', () => {
  const client = net.connect(server.address().port, '127.0.0.1');
  watch('client', client, ['connect', 'ready', 'data', 'end', 'finish', 'close']);
  client.write('hello', () => log('hello written'));
  client.on('data', () => client.end(() => log('end callback')));
});
log('script end');
