import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { loadBuiltSimulator } from '../../../tools/corpus/runner.js';
import { API_PAGE, describeApi } from '../../../tools/node/api-table.js';

const page = await describeApi(await loadBuiltSimulator());

test('the manual lists the API that the engine has', () => {
  assert.equal(readFileSync(API_PAGE, 'utf8'), page, 'Run: node tools/node/write-api-table.js');
});

test('the table tells simulated members from refused functions, objects and modules', () => {
  const [, , simulated, refused] = page.match(/^\| `crypto` .*/m)[0].split('|');
  assert.match(simulated, /`pbkdf2`.*`webcrypto`/);
  assert.match(refused, /`constants`.*`createCipheriv`/);
  assert.match(page.split('## Refused modules')[1], /`http2`/);
});
