// Since Node 14, a stream that has ended or finished emits `close`.
const { Readable, Writable } = require('stream');
const r = new Readable({ read() {} });
r.push('a');
r.push(null);
r.on('data', (d) => console.log('data'))
  .on('end', () => console.log('end'))
  .on('close', () => console.log('close'));
const w = new Writable({
  highWaterMark: 1,
  write(c, e, cb) {
    setImmediate(cb);
  },
});
console.log(w.write('x', () => console.log('cb')));
w.on('drain', () => {
  console.log('drain');
  w.end();
})
  .on('finish', () => console.log('finish'))
  .on('close', () => console.log('wclose'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('p'));
