// A Dir fetches entries in batches: the first comes from the pool, and the next by tick.
import fs from 'node:fs';

fs.mkdirSync('box');
for (const name of ['a', 'b']) fs.writeFileSync(`box/${name}`, '');
const dir = await fs.promises.opendir('box');
const names = [];
for await (const entry of dir) {
  names.push(entry.name);
  if (names.length === 1) setImmediate(() => console.log('immediate after', names.length));
}
console.log(dir.path, names.sort());
await dir.read().catch((error) => console.log(error.code));
await fs.promises.opendir('missing').catch((error) => console.log(error.message));
