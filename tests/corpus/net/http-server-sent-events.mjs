// A response that stays open carries events, until the client hangs up.
import http from 'node:http';

const server = http.createServer((req, res) => {
  res.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
  let count = 0;
  const timer = setInterval(() => res.write(`data: ${++count}\n\n`), 150);
  req.on('close', () => {
    console.log('client left after', count);
    clearInterval(timer);
    server.close(() => console.log('closed'));
    server.closeAllConnections();
  });
});
server.listen(0, '127.0.0.1', async () => {
  const response = await fetch(`http://127.0.0.1:${server.address().port}`);
  console.log(response.status, response.bodyUsed);
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    console.log(JSON.stringify(text));
    if (text.includes('3')) break;
  }
});
