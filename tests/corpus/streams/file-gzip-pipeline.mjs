// A file goes through gzip and back, in chunks of the read stream's high-water mark.
import { createReadStream, createWriteStream } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { createHash } from 'node:crypto';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';

await writeFile('big.txt', 'all work and no play\n'.repeat(5000));
const sizes = [];
const source = createReadStream('big.txt').on('data', (chunk) => sizes.push(chunk.length));
await pipeline(source, createGzip(), createWriteStream('big.txt.gz'));
console.log(sizes, source.bytesRead, (await stat('big.txt.gz')).size);

const hash = createHash('sha1');
await pipeline(createReadStream('big.txt.gz'), createGunzip(), hash);
console.log(hash.digest('hex') === createHash('sha1').update(await readFile('big.txt')).digest('hex'));
await pipeline(createReadStream('missing.txt'), createGzip(), createWriteStream('out.gz')).catch((error) => console.log(error.message));
