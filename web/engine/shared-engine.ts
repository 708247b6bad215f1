/** The one engine that every player of a page shares. */

import { Engine } from './client.ts';
import workerUrl from './worker.ts?worker&url';

function createWorker(): Worker {
  const url = new URL(workerUrl, import.meta.url);
  if (url.origin === location.origin) return new Worker(url, { type: 'module' });
  // A worker's script must be of the page's origin, but that script may import from another.
  const importer = new Blob([`import ${JSON.stringify(url.href)};`], { type: 'text/javascript' });
  return new Worker(URL.createObjectURL(importer), { type: 'module' });
}

/** Nothing is downloaded until its first run. */
export const engine = new Engine({ createWorker });
