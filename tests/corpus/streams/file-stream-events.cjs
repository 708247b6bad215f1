// The events of file streams: ranges, failure to open, backpressure and early destruction.
const fs = require('fs');
const { once } = require('events');

const watch = (name, stream, ...types) => {
  for (const type of types) stream.on(type, (detail) => console.log(name, type, type === 'open' ? '' : (detail?.code ?? detail)));
  return new Promise((resolve) => stream.on('close', resolve));
};

(async () => {
  const out = fs.createWriteStream('digits.txt', { highWaterMark: 4 });
  const written = watch('out', out, 'open', 'drain', 'finish', 'close');
  for (const digits of ['01', '23', '45', '67', '89']) if (!out.write(digits)) await once(out, 'drain');
  out.end(() => console.log('end callback', out.bytesWritten));
  await written;

  const part = fs.createReadStream('digits.txt', { start: 1, end: 7, highWaterMark: 3, encoding: 'utf8' });
  await watch('part', part, 'open', 'ready', 'data', 'end', 'close');
  await watch('missing', fs.createReadStream('missing.txt'), 'open', 'error', 'close');
  await watch('destroyed', fs.createReadStream('digits.txt').destroy(), 'open', 'error', 'close');
  const late = fs.createWriteStream('digits.txt', { flags: 'a' }).end('!');
  late.write('?', (error) => console.log('write callback', error.code));
  await watch('late', late, 'error', 'finish', 'close');
  fs.createReadStream('digits.txt').on('end', () => console.log()).pipe(process.stdout);
})();
