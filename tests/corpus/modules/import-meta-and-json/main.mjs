// import.meta, JSON modules and the faces of built-in modules.
import data from './data.json' with { type: 'json' };
import fs, { readFileSync } from 'fs';
import * as path from 'node:path';
import { createRequire } from 'node:module';

const { url, filename, dirname, resolve } = import.meta;
console.log(url === `file://${filename}`, path.dirname(filename) === dirname, path.basename(filename));
console.log(resolve('./a b.js').slice(url.lastIndexOf('/')), resolve('fs'));
console.log(data, data === createRequire(url)('./data.json'));
console.log(fs.readFileSync === readFileSync, path.default.join === path.join, (await import('node:fs')).default === fs);
for (const specifier of ['./data.json', './', 'https://example.com/a.js']) {
  await import(specifier).catch((error) => console.log(error.name, error.code));
}
