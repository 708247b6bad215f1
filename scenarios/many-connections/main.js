const net = require('node:net');

const open = [];
const server = net.createServer(function accept(socket) {
  if (open.push(socket) < 5) return;
  console.log('5 connections are open');
  for (const each of open) each.end('hello');
  server.close();
});

let replies = 0;
function onReply() {
  if (++replies === 5) console.log('5 replies');
}

server.listen(0, '127.0.0.1', function connectAll() {
  const { port } = server.address();
  for (let i = 0; i < 5; i++) {
    const socket = net.connect(port, '127.0.0.1');
    socket.on('data', onReply);
  }
});
