// A chat server passes each line on to the other clients.
const net = require('net');
const readline = require('readline');

const members = new Set();
const server = net.createServer((socket) => {
  const name = `guest${members.add(socket).size}`;
  console.log(name, 'joined');
  socket.write(`welcome ${name}\n`);
  readline.createInterface({ input: socket }).on('line', (line) => {
    for (const other of members) if (other !== socket) other.write(`${name}: ${line}\n`);
  });
  socket.on('close', () => {
    members.delete(socket);
    console.log(name, 'left');
    if (members.size === 0) server.close(() => console.log('closed'));
  });
});

server.listen(0, () => {
  const clients = ['a', 'b', 'c'].map((id) => {
    const client = net.connect(server.address().port, '127.0.0.1', () => console.log(id, 'connected'));
    return client.setEncoding('utf8').on('data', (text) => {
      console.log(id, 'got', JSON.stringify(text));
      if (text.includes('welcome guest3')) clients[0].write('hi\nbye\n');
      if (text.includes('bye') && id === 'c') clients.forEach((each) => each.end());
    });
  });
});
