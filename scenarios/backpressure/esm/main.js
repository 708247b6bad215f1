import { once } from 'node:events';
import { Writable } from 'node:stream';

const slow = new Writable({
  objectMode: true,
  highWaterMark: 2,
  write: (chunk, encoding, done) => setTimeout(done, 50),
});
slow.on('drain', () => console.log('drain'));

async function produce() {
  for (const chunk of ['a', 'b', 'c', 'd']) {
    const room = slow.write(chunk);
    console.log(chunk, 'buffered:', slow.writableLength);
    if (!room) await once(slow, 'drain');
  }
}

produce();
