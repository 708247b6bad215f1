// Twenty requests wait at once on one thread, and are answered in order.
const http = require('http');

const waiting = [];
const server = http.createServer((req, res) => {
  if (waiting.push(() => res.end(req.url)) < 20) return;
  server.getConnections((error, count) => console.log('open', count));
  waiting.reverse().forEach((answer) => answer());
});
server.listen(0, '127.0.0.1', () => {
  const answers = [];
  for (let index = 0; index < 20; index++) {
    http.get(`http://127.0.0.1:${server.address().port}/${index}`, (res) =>
      res.on('data', (data) => {
        if (answers.push(`${data}`) === 20) server.close(() => console.log(answers.join(' ')));
      }),
    );
  }
});
