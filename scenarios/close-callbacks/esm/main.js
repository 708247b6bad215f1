import { once } from 'node:events';
import net from 'node:net';
import { PassThrough } from 'node:stream';

function close(name, thing) {
  thing.on('close', () => console.log(name, 'closed'));
  thing.destroy();
}

const server = net.createServer();
server.listen(0, '127.0.0.1', async function main() {
  const { port } = server.address();
  const a = net.connect(port, '127.0.0.1');
  const b = net.connect(port, '127.0.0.1');
  await Promise.all([once(a, 'connect'), once(b, 'connect')]);

  close('socket A', a);
  close('socket B', b);
  close('stream', new PassThrough());
  setImmediate(() => console.log('immediate'));
  server.close();
});
