/**
 * Keeps the site for use without a connection. Whatever is in assets/ has the hash of its content in its name, so a
 * page can only ever get the files of its own deployment, from here or from the network.
 */

/** Paths from the site's root, filled in by tools/build/offline.js. */
declare const DEPLOYMENT: { essential: string[]; optional: string[] };

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface FetchEvent extends ExtendableEvent {
  request: Request;
  respondWith(response: Promise<Response>): void;
}

/** The part of the global scope that is used here. TypeScript cannot load its types together with the DOM's. */
declare const self: {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate', listener: (event: ExtendableEvent) => void): void;
  addEventListener(type: 'fetch', listener: (event: FetchEvent) => void): void;
};

const root = self.registration.scope;
const address = (path: string) => new URL(path, root).href;
const { essential, optional } = DEPLOYMENT;
const files = new Set([...essential, ...optional].map(address));
const isAsset = (url: string) => url.startsWith(address('assets/'));

/** Other sites on this origin have caches of their own. */
const openCache = () => caches.open(`loopline ${root}`);

/** An asset, from here, from the browser's own cache or from the network, in that order. */
async function asset(url: string, mode: RequestCache = 'force-cache'): Promise<Response> {
  const cache = await openCache();
  const kept = await cache.match(url, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(url, { cache: mode, mode: 'same-origin' });
  // Some hosts answer for a missing file with the front page. A full disk must not fail the request.
  const isTheFile = response.ok && !response.headers.get('Content-Type')?.startsWith('text/html');
  if (isTheFile) await cache.put(url, response.clone()).catch(() => undefined);
  return response;
}

/** The newest page there is. Only `install` stores the front page, once all that it needs is here. */
async function page(request: Request, url: string): Promise<Response> {
  const cache = await openCache();
  try {
    const response = await fetch(request);
    if (response.ok && url !== root) await cache.put(url, response.clone()).catch(() => undefined);
    return response;
  } catch {
    return (await cache.match(url, { ignoreVary: true })) ?? Response.error();
  }
}

async function install(): Promise<void> {
  const responses = await Promise.all(essential.map((path) => asset(address(path))));
  if (!responses.every(({ ok }) => ok)) throw new Error('The deployment is incomplete.');
  await (await openCache()).add(new Request(root, { cache: 'no-cache' }));
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  await self.clients.claim();
  const cache = await openCache();
  const outdated = (await cache.keys()).filter(({ url }) => url !== root && !(isAsset(url) && files.has(url)));
  await Promise.all(outdated.map((request) => cache.delete(request)));
  // Takes over what the page fetched before this worker ran, and downloads nothing.
  await Promise.allSettled([...files].filter(isAsset).map((url) => asset(url, 'only-if-cached')));
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const url = request.url.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');
  if (request.method !== 'GET') return;
  if (isAsset(url)) event.respondWith(asset(url));
  else if (url === root || files.has(url)) event.respondWith(page(request, url));
});

export {};
