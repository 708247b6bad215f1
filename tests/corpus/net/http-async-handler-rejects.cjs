// An async handler that rejects takes the process down, with its client still waiting.
const http = require('http');

process.on('exit', (code) => console.log('exit', code));
const server = http.createServer(async (req, res) => {
  res.on('close', () => console.log('never'));
  setImmediate(() => console.log('never'));
  await null;
  console.log('about to throw');
  throw new Error('database is down');
});
server.listen(0, () => fetch(`http://localhost:${server.address().port}`).finally(() => console.log('never')));
