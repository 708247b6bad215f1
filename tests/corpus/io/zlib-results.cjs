// Compressed bytes, chunk boundaries and errors are zlib's.
const { Readable } = require('stream');
const zlib = require('zlib');

let seed = 1;
const words = ['tick', 'timer', 'poll', 'check', 'close', 'job', 'é'];
const text = Array.from({ length: 12000 }, () => words[(seed = (seed * 48271) % 2147483647) % words.length]).join(' ');
for (const [pack, unpack] of [['gzip', 'gunzip'], ['deflate', 'inflate'], ['deflateRaw', 'inflateRaw'], ['gzip', 'unzip']]) {
  for (const input of ['', 'a', 'hello hello hello']) {
    const packed = zlib[`${pack}Sync`](input);
    console.log(packed.toString('hex'), `${zlib[`${unpack}Sync`](packed)}`);
  }
}
for (const options of [{}, { level: 1 }, { level: 9 }, { strategy: zlib.constants.Z_HUFFMAN_ONLY }, { windowBits: 9, memLevel: 1 }]) {
  const packed = zlib.deflateSync(text, options);
  console.log(options, packed.length, zlib.crc32(packed), `${zlib.inflateSync(packed)}` === text);
}
const packed = zlib.gzipSync('hello');
console.log(`${zlib.gunzipSync(Buffer.concat([packed, packed]))}`);
for (const input of ['plain text', packed.subarray(0, -9), packed.subarray(0, -1), packed.with(-5, 0), packed.with(10, 7), 5]) {
  try {
    zlib.gunzipSync(input);
  } catch (error) {
    console.log(error.code, error.errno, error.message);
  }
}

const gzip = zlib.createGzip();
const gunzip = zlib.createGunzip();
const seen = { gzip: [], gunzip: [] };
for (const [name, stream] of Object.entries({ gzip, gunzip })) {
  stream.on('data', (chunk) => seen[name].push(chunk.length));
  for (const type of ['finish', 'end', 'close']) stream.on(type, () => seen[name].push(type));
}
Readable.from([text.slice(0, 9), text.slice(9)]).pipe(gzip).toArray().then((chunks) => gunzip.end(Buffer.concat(chunks)));
gunzip.on('close', () => console.log(seen));
