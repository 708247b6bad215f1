// When `listening` comes, by how the server was told where to listen.
import net from 'node:net';

const start = (name, ...args) => {
  const server = net.createServer().listen(...args, () => {
    console.log(name, 'listening');
    server.close(() => console.log(name, 'closed'));
  });
  console.log(name, server.listening, server.address() === null);
};
start('address', 0, '127.0.0.1');
start('port', 0);
start('options', { port: '0' });
start('name', 0, 'localhost');
net.createServer().listen(0, () => console.log('never')).close(() => console.log('closed at once'));
const controller = new AbortController();
net.createServer().listen({ port: 0, signal: controller.signal }).on('close', () => console.log('aborted'));
controller.abort();
process.nextTick(() => console.log('tick'));
await null;
console.log('after await');
