// Every event of a POST on both sides, each followed by a tick and a microtask.
const http = require('http');

function log(text) {
  console.log(text);
  process.nextTick(() => console.log('  tick of', text));
  queueMicrotask(() => console.log('  microtask of', text));
}
const watch = (name, emitter, types) => types.forEach((type) => emitter.on(type, () => log(`${name} ${type}`)));

const server = http.createServer((req, res) => {
  log(`handler, complete ${req.complete}`);
  setImmediate(() => console.log('immediate of handler'));
  queueMicrotask(() => console.log('complete in microtask', req.complete));
  watch('server req', req, ['data', 'end', 'close']);
  watch('server res', res, ['prefinish', 'finish', 'close']);
  watch('server socket', req.socket, ['end', 'finish', 'close']);
  req.on('end', () => {
    res.write('a', () => log('a written'));
    res.end('b', () => log('end callback'));
  });
});
watch('server', server, ['connection', 'close']);
server.listen(0, '127.0.0.1', () => {
  for (const agent of [false, undefined]) {
    const req = http.request({ ...server.address(), host: '127.0.0.1', method: 'POST', agent }, (res) => {
      watch('client res', res, ['data', 'end', 'close']);
      setImmediate(() => console.log('immediate of response'));
      if (agent === undefined) res.on('close', () => server.close());
    });
    watch('client req', req, ['socket', 'prefinish', 'finish', 'response', 'close']);
    req.write('one');
    req.end('two');
  }
});
