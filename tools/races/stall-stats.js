// Preloaded into real Node: each stat of fs/promises stalls on its pool thread, for a random time of up to a few
// milliseconds. It reaches its file through a chain of long symbolic links, which the kernel has to walk.
import { mkdirSync, promises, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

/** Linux follows 40. */
const LINKS = 38;
const DETOUR = 'd/../'.repeat(800);

mkdirSync('d');
for (let link = 0; link < LINKS; link++) symlinkSync(DETOUR + (link === 0 ? '.' : `link${link - 1}`), `link${link}`);

const { stat } = promises;
/** @param {URL} file */
const stalled = (file) => stat(`link${Math.floor(Math.random() * LINKS)}/${path.basename(fileURLToPath(file))}`);
Object.assign(promises, { stat: stalled });
syncBuiltinESMExports();
