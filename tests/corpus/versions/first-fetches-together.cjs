// The first requests wait for the parser of `fetch`, while the server goes on accepting their connections.
const http = require('http');

const server = http.createServer((request, response) => {
  console.log('request', request.url);
  response.end(request.url);
});
server.on('connection', () => console.log('connection'));
server.listen(0, '127.0.0.1', async () => {
  const get = async (path) => {
    const response = await fetch(`http://127.0.0.1:${server.address().port}${path}`);
    console.log('body', await response.text());
  };
  await Promise.all(['/a', '/b', '/c'].map(get));
  process.exit();
});
