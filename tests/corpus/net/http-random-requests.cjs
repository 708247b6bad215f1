// Seeded requests, whole and damaged, reach a server in random pieces. SCENARIOS sets how many.
const http = require('http');
const { Duplex } = require('stream');

let seed = 7;
const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
const pick = (...options) => options[below(options.length)];

function makeRequest() {
  const body = pick('', 'a', 'two\r\nlines', 'x'.repeat(40));
  const chunk = (text) => (text ? `${text.length.toString(16)}${pick('', ';a=b')}\r\n${text}\r\n` : '');
  const framed = pick(
    `Content-Length: ${body.length}\r\n\r\n${body}`,
    `Transfer-Encoding: chunked\r\n\r\n${chunk(body.slice(0, 3))}${chunk(body.slice(3))}0\r\n${pick('', 'Sum: 1\r\n')}\r\n`,
  );
  const field = () => pick('', 'Accept:  a, b \r\n', 'cookie: k=v\r\n', 'ETag:1\r\n', 'Empty:\r\n');
  return `${pick('GET', 'POST', 'PUT')} ${pick('/', '/a?b=c', '*')} HTTP/1.1\r\nHost: h\r\n${field()}${field()}${framed}`;
}

function damage(text) {
  const at = below(text.length);
  return text.slice(0, at) + pick('', ' ', '\r', '\n', ':', '\0', 'z', '9', '\t', '\xe9') + text.slice(at + below(2));
}

async function serve(text) {
  const seen = [];
  const server = http.createServer((req) => {
    let body = '';
    req.on('data', (data) => (body += data.toString('latin1')));
    req.on('end', () => seen.push([req.method, req.url, req.headers, body, req.trailers]));
  });
  server.on('clientError', () => seen.includes('error') || seen.push('error'));
  const socket = new Duplex({ read() {}, write: (chunk, encoding, callback) => callback() });
  server.emit('connection', socket);
  for (let rest = text; rest !== null && !seen.includes('error'); await new Promise(setImmediate)) {
    const size = 1 + below(60);
    socket.push(rest === '' ? null : Buffer.from(rest.slice(0, size), 'latin1'));
    rest = rest === '' ? null : rest.slice(size);
  }
  return seen;
}

(async () => {
  for (let index = 1; index <= (process.env.SCENARIOS ?? 60); index++) {
    seed = index * 7919;
    const text = index % 3 === 0 ? makeRequest() + makeRequest() : damage(makeRequest());
    console.log(JSON.stringify(text), JSON.stringify(await serve(text)));
  }
})();
