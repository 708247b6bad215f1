import fs from 'node:fs';
import { Duplex, PassThrough, Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { finished, pipeline } from 'node:stream/promises';

const printing = (name) =>
  new WritableStream({ write: (chunk) => console.log(name, chunk), close: () => console.log(name, 'closes') });

await Readable.toWeb(Readable.from(['a', 'b'])).pipeTo(printing('toWeb'));
const readable = Readable.fromWeb(ReadableStream.from(['c', 'd']), { encoding: 'utf8' });
for (const event of ['data', 'end', 'close']) readable.on(event, (...values) => console.log(event, ...values));
await finished(readable);
await pipeline(Readable.from(['e', 'f', 'g']), Writable.fromWeb(printing('fromWeb'), { objectMode: true }));
const upper = new TransformStream({ transform: (chunk, controller) => controller.enqueue(chunk.toUpperCase()) });
await pipeline(Readable.from(['h', 'i']), upper, printing('pipeline'));
await ReadableStream.from(['j', 'k']).pipeTo(Writable.toWeb(fs.createWriteStream('out.txt')));
const file = await fs.promises.open('out.txt');
console.log(await text(file.readableWebStream()));
await file.close();
console.log(await text(ReadableStream.from(['l']).pipeThrough(Duplex.toWeb(new PassThrough()))));
const packed = new Blob(['m'.repeat(20)]).stream().pipeThrough(new CompressionStream('gzip'));
console.log(await text(packed.pipeThrough(new DecompressionStream('gzip'))));
await pipeline(
  new ReadableStream({ pull: (controller) => controller.error(new Error('broken')) }),
  new PassThrough(),
).catch((error) => console.log(error.message));
