// Writes the service worker, with the list of the built site's files.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { build } from 'vite';
import { root, sourceFiles } from '../setup/machine.js';

/** Beside what the front page names, these let any program of ticks, promises and timers be edited and played. */
const ALSO_ESSENTIAL = /^assets\/engine-[\w-]{8}\.(js|wasm)$/;

/** Must run last, when every other file is in dist/. */
export async function writeServiceWorker() {
  const files = sourceFiles(['dist'], /\.\w+$/).map((file) => path.relative('dist', file));
  const frontPage = readFileSync(path.join(root, 'dist/index.html'), 'utf8');
  const isEssential = (/** @type {string} */ file) =>
    ALSO_ESSENTIAL.test(file) || (file.startsWith('assets/') && frontPage.includes(file));
  const deployment = {
    essential: files.filter(isEssential),
    optional: files.filter((file) => !isEssential(file)).map((file) => file.replace(/(?<=^|\/)index\.html$/, '')),
  };
  await build({
    configFile: false,
    logLevel: 'warn',
    define: { DEPLOYMENT: JSON.stringify(deployment) },
    build: {
      outDir: 'dist',
      emptyOutDir: false,
      lib: { entry: 'web/offline/service-worker.ts', formats: ['iife'], name: 'offline', fileName: () => 'offline.js' },
    },
  });
}
