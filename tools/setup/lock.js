import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';

/** @param {string} file */
function holderIsAlive(file) {
  try {
    return process.kill(Number(readFileSync(file, 'utf8')), 0);
  } catch {
    return false;
  }
}

/**
 * Runs `action` while no other process holds `file`. A lock left by a process that has died is taken over.
 * @param {string} file @param {() => unknown} action
 */
export async function withLock(file, action) {
  mkdirSync(path.dirname(file), { recursive: true });
  for (;;) {
    try {
      writeFileSync(file, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'EEXIST') throw error;
      if (holderIsAlive(file)) await setTimeout(500);
      else rmSync(file, { force: true });
    }
  }
  try {
    await action();
  } finally {
    rmSync(file, { force: true });
  }
}
