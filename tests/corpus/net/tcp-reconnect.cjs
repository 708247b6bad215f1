// One socket object is connected again after it has closed, and an unref'd one holds nothing.
const net = require('net');

let visits = 0;
const server = net.createServer((socket) => (++visits < 3 ? socket.end(`visit ${visits}`) : socket.unref()));
const client = new net.Socket();
const connect = () => client.connect(server.address().port, '127.0.0.1');
client.on('connect', () => {
  console.log('connect', client.readyState, client.localAddress, client.remoteFamily);
  if (visits < 3) return;
  client.unref();
  server.unref();
});
client.on('data', (data) => console.log(`${data}`, client.bytesRead));
client.on('close', () => (console.log('close'), setImmediate(connect)));
server.listen(0, '127.0.0.1', connect);
process.on('exit', () => console.log('exit', client.destroyed));
