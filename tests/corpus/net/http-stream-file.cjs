// A file is piped through gzip into a response, and an upload into a file.
const fs = require('fs');
const http = require('http');
const zlib = require('zlib');
const { pipeline } = require('stream/promises');

fs.writeFileSync('in.txt', 'line\n'.repeat(40000));
const server = http.createServer(async (req, res) => {
  if (req.method === 'PUT') {
    await pipeline(req, fs.createWriteStream('out.txt'));
    return res.end(`stored ${fs.statSync('out.txt').size}`);
  }
  res.setHeader('Content-Encoding', 'gzip');
  fs.createReadStream('in.txt').pipe(zlib.createGzip()).pipe(res);
});
server.listen(0, '127.0.0.1', async () => {
  const url = `http://127.0.0.1:${server.address().port}/`;
  const response = await fetch(url);
  console.log(response.headers.get('transfer-encoding'), (await response.text()).length);
  const upload = http.request(url, { method: 'PUT' }, async (res) => {
    await pipeline(res, process.stdout, { end: false });
    console.log();
    server.close(() => console.log('closed'));
  });
  fs.createReadStream('in.txt').pipe(upload);
});
