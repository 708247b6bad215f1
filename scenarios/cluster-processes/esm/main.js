import cluster from 'node:cluster';
import net from 'node:net';

let servers = 0;

if (cluster.isPrimary) {
  const ports = [];
  cluster.fork();
  cluster.fork();
  cluster.on('listening', function onListen(worker, at) {
    if (ports.push(at.port) < 2) return;
    console.log('same port:', ports[0] === ports[1]);
    console.log('servers counted here:', servers);
    cluster.disconnect();
  });
} else {
  servers++;
  net.createServer().listen({ host: '127.0.0.1', port: 0 });
}
