import { once } from 'node:events';
import { readdir, readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';

const CONTENT_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json',
  '.webmanifest': 'application/manifest+json',
  '.wasm': 'application/wasm',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.woff2': 'font/woff2',
};

export interface SiteServer {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

/** Walks down from `folder` by the names that are really listed there, so that no ".." or link can lead outside. */
async function find(folder: string, [name, ...below]: string[]): Promise<string | undefined> {
  const item = (await readdir(folder, { withFileTypes: true })).find((each) => each.name === (name || 'index.html'));
  if (item?.isDirectory() && below.length > 0) return find(path.join(folder, item.name), below);
  return item?.isFile() && below.length === 0 ? path.join(folder, item.name) : undefined;
}

async function respond(site: string, request: IncomingMessage, response: ServerResponse): Promise<void> {
  if (request.method !== 'GET' && request.method !== 'HEAD') {
    response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    return;
  }
  const [pathname] = (request.url ?? '/').split('?');
  const file = await find(site, pathname.split('/').slice(1).map(decodeURIComponent));
  if (!file) {
    response.writeHead(404, { 'Content-Type': CONTENT_TYPES['.txt'] }).end('Not found\n');
    return;
  }
  const body = await readFile(file);
  response.writeHead(200, {
    'Content-Type': CONTENT_TYPES[path.extname(file)] ?? 'application/octet-stream',
    'Content-Length': body.length,
    // An asset's name holds the hash of its content.
    'Cache-Control': pathname.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
    // Lets an article on another origin load the player.
    'Access-Control-Allow-Origin': '*',
    'X-Content-Type-Options': 'nosniff',
  });
  response.end(body);
}

/** Serves the files of `site` on loopback. Port 0 takes any that is free. */
export async function serveSite(site: string, port = 0): Promise<SiteServer> {
  const server = createServer((request, response) => {
    respond(site, request, response).catch((error) => response.writeHead(error instanceof URIError ? 400 : 500).end());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** Where `loopline serve` listens and `loopline link` points, unless they are told otherwise. */
export const DEFAULT_PORT = 4280;
