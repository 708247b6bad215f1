// res.write says when to stop, and `drain` when to go on.
const http = require('http');
const { Readable, pipeline } = require('stream');

const server = http.createServer((req, res) => {
  if (req.url === '/piped') {
    return pipeline(Readable.from(['a', 'b', 'c']), res, (error) => console.log('pipeline', error));
  }
  let written = 0;
  (function more() {
    while (written < 5) {
      const hasRoom = res.write(Buffer.alloc(30000));
      console.log('write', ++written, hasRoom);
      if (!hasRoom) return res.once('drain', () => (console.log('drain'), more()));
    }
    res.end();
  })();
});
server.listen(0, '127.0.0.1', async () => {
  for (const path of ['/', '/piped']) {
    const res = await new Promise((resolve) => http.get({ host: '127.0.0.1', port: server.address().port, path }, resolve));
    const chunks = await res.toArray();
    console.log(Buffer.concat(chunks).length, path === '/piped' ? chunks.map(String) : '');
  }
  server.close();
});
