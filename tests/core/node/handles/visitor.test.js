import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, test } from 'node:test';
import { textOf } from '../../../../web/engine/result.ts';
import { narrate } from '../../../../web/narration/index.ts';
import { framesOf, headlinesOf, run } from '../../../web/engine/programs.js';

const ECHO = `const server = require('http').createServer(async (req, res) => {
  let body = '';
  for await (const chunk of req) body += chunk;
  res.end([req.method, req.url, req.headers['content-type'], body].join(' '));
}).listen(3000);`;

const stdoutOf = ({ result }) => textOf(result, 'stdout');
const verdictOf = async (source, more) => (await (await run(source, more)).outcomes()).verdict;

describe("the visitor's inputs", () => {
  test('a quiet server waits, and says what it can be sent', async () => {
    const { result } = await run(`${ECHO} process.on('SIGHUP', () => {}); process.stdin.resume();`);
    assert.deepEqual(result.ending, { kind: 'alive', idle: true, alive: { server: 1, stdin: 1 } });
    assert.deepEqual(
      result.receivers.map(({ kind, name }) => `${kind} ${name}`),
      ['request port 3000', 'signal SIGHUP', 'stdin input'],
    );
  });

  test('a request is answered by its server, and by no other port', async () => {
    const inputs = [
      { kind: 'request', time: 100, target: 'POST /a?b', data: '{"é":1}' },
      { kind: 'request', time: 200, target: 'GET http://localhost:3001/' },
      { kind: 'request', time: 300, target: 'nonsense /' },
    ];
    const simulation = await run(ECHO, { inputs });
    const [posted, malformed, ...rest] = simulation.result.answers;
    assert.match(posted.text, /^HTTP\/1.1 200 OK\r\n[^]*\r\n\r\nPOST \/a\?b application\/json \{"é":1\}$/);
    assert.match(malformed.text, /^HTTP\/1.1 400 /);
    assert.deepEqual([posted.input, malformed.input, rest], [0, 2, []]);
    assert.ok(posted.time > 100 && posted.time < 200);
    assert.ok(headlinesOf(simulation).includes('Your request gets no answer.'));
    assert.equal(headlinesOf(simulation).at(-1), 'The loop sleeps, with no time set to wake up.');
  });

  test('a signal without a listener ends the process at once', async () => {
    const inputs = [{ kind: 'signal', time: 100, target: 'SIGINT' }];
    const simulation = await run(`${ECHO} process.on('exit', () => console.log('exit'));`, { inputs });
    assert.deepEqual([simulation.result.exitCode, stdoutOf(simulation)], [130, '']);
  });

  test('lines arrive at their times, between timers', async () => {
    const inputs = [
      { kind: 'stdin', time: 100, data: 'one\r\n' },
      { kind: 'stdin', time: 300, data: 'two' },
      { kind: 'stdin', time: 400, target: 'end' },
    ];
    const source = `require('readline').createInterface(process.stdin).on('line', console.log);
      setTimeout(() => console.log('timer'), 200);`;
    const simulation = await run(source, { inputs });
    assert.deepEqual([stdoutOf(simulation), simulation.result.exitCode], ['one\ntimer\ntwo\n', 0]);
  });
});

describe('an outside URL', () => {
  const url = (path) => `https://api.example.com/${path}`;
  const racing = `for (const path of ['a', 'b']) fetch('${url('')}' + path).then(() => console.log(path));`;

  test('gives its reply to fetch, http and https alike', async () => {
    const replies = [
      { url: url('users?page=2'), status: 404, body: '["é"]', latency: 300 },
      { url: 'http://example.com', body: '<p>', latency: 1 },
    ];
    const source = `const show = (res) => res.on('data', (body) => console.log(res.headers['content-type'], '' + body));
      fetch('${url('users?page=2')}').then(async (response) =>
        console.log(response.status, response.headers.get('x-simulated-by'), await response.json()));
      require('https').request('${url('other')}', { method: 'POST' }, show).end('ignored');
      require('http').get('http://example.com', show);
      fetch('https://nowhere.invalid/').catch((error) => console.log(error.cause.code));`;
    const simulation = await run(source, { replies });
    assert.deepEqual(stdoutOf(simulation).split('\n'), [
      'text/html; charset=utf-8 <p>',
      'ENOTFOUND',
      'application/json; charset=utf-8 {"simulated":true}',
      "404 Loopline [ 'é' ]",
      '',
    ]);
    assert.deepEqual([simulation.result.exitCode, simulation.result.replies.length], [0, 3]);
  });

  test('never guarantees its place', async () => {
    assert.equal(await verdictOf(racing), 'race');
    assert.equal(await verdictOf(racing, { replies: [{ url: url('a'), latency: 5000 }] }), 'timing');
  });

  test('is refused for a plain socket', async () => {
    const { result } = await run(`require('net').connect(5432, 'db.example.com');`);
    assert.equal(result.ending.name, 'net.connect to another machine');
  });
});

describe('the loopback', () => {
  const withServer = (body, client) => `const net = require('net');
    const server = net.createServer((socket) => (socket.end(${body}), server.close())).listen(0, () => {
      const client = net.connect(server.address().port, '127.0.0.1');
      ${client}
    });`;

  test('guarantees only an order that follows from cause and effect', async () => {
    const print = `client.on('data', (data) => console.log(data.length));`;
    assert.equal(await verdictOf(withServer(`'x'`, print)), 'guaranteed');
    assert.equal(await verdictOf(withServer(`'x'`, `${print} setTimeout(() => console.log('timer'), 8);`)), 'race');
    assert.equal(await verdictOf(withServer('Buffer.alloc(300000)', print)), 'race');
  });

  test('has a limit on sockets', async () => {
    const source = `for (let count = 0; count < 1025; count++)
      require('net').createServer().listen(0).unref().on('error', (error) => console.log(count, error.code));`;
    assert.equal(stdoutOf(await run(source, { trace: false })), '1024 EMFILE\n');
  });

  test("has a sentence of its own for each of Node's callbacks", async () => {
    const folder = new URL('../../../corpus/net/', import.meta.url);
    const vague = new Set();
    for (const entry of readdirSync(folder).filter((name) =>
      /(event-order|errors|fetch-order|empty)\.[cm]js$/.test(name),
    )) {
      const simulation = await run('', { entry, files: { [entry]: readFileSync(new URL(entry, folder), 'utf8') } });
      for (const { narration } of framesOf(simulation)) {
        const { headline, reason } = narrate(narration);
        if (!reason || /takes up a result|tick of its own/.test(headline)) vague.add(narration.args.callback);
      }
      simulation.dispose();
    }
    assert.deepEqual([...vague], []);
  });
});
