// A scratch folder in which the built command is run as a user would.
import assert from 'node:assert/strict';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { runProcess } from '../../tools/corpus/cases.js';
import { root } from '../../tools/setup/machine.js';

export const CLI = path.join(root, 'lib/cli.js');

export const PUZZLE =
  "Promise.resolve().then(() => console.log('promise'));\nprocess.nextTick(() => console.log('tick'));";

/** Makes a folder that lasts as long as the test `t`. A file given as `{ linkTo }` is a symbolic link. */
export function workspace(t, files = {}) {
  const folder = realpathSync(mkdtempSync(path.join(tmpdir(), 'loopline-')));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    mkdirSync(path.dirname(file), { recursive: true });
    if (content.linkTo) symlinkSync(content.linkTo, file);
    else writeFileSync(file, content);
  }
  const loopline = (args, options) => runProcess(process.execPath, [CLI, ...args], { cwd: folder, ...options });
  return { folder, loopline };
}

/** Loopline's own failures are exit code 125 and one line. */
export function assertRefused({ exit, stderr }, message) {
  assert.match(stderr, /^loopline: [^\n]+\n$/);
  assert.match(stderr, message);
  assert.equal(exit, 125);
}
