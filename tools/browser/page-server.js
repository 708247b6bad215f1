// Serves programs to real Chromium, each as the one script at the end of a page's body.
/** @import { RunInput } from '../../web/engine/input.ts' */
import { once } from 'node:events';
import { createServer } from 'node:http';
import { observe } from './observer.js';

const DEFAULT_BODY = '<div id="outer"><button id="inner">Click</button></div>';
const DEFAULT_REPLY = { status: 200, body: '{"simulated":true}', latency: 50 };

/** What a page logs once it is at rest. */
export const AT_REST = 'The page is at rest.';

function documentOf(/** @type {RunInput} */ { entry, module, html }) {
  const type = module === 'esm' || entry.endsWith('.mjs') ? ' type="module"' : '';
  const observer = `<script>(${observe})(window, '${AT_REST}'); document.currentScript.remove()</script>`;
  return (
    `<!doctype html><html><head>${observer}</head>` +
    `<body>${html || DEFAULT_BODY}<script${type} src="${entry}"></script></body></html>`
  );
}

/** Serves each program under its index: its page, its files and its replies. Anything else is a 404. */
export async function servePages() {
  /** @type {RunInput[]} */
  const programs = [];
  let requestsUnderway = 0;
  const server = createServer((request, response) => {
    requestsUnderway++;
    response.on('close', () => requestsUnderway--);
    const send = (/** @type {number} */ status, /** @type {string} */ type, body = '') =>
      response.writeHead(status, { 'content-type': `${type}; charset=utf-8` }).end(body);

    const [, index, name, query] = /^\/(\d+)\/([^?]*)\??(.*)/.exec(request.url ?? '') ?? [];
    const program = programs[Number(index)];
    if (!program) return send(request.url === '/' ? 200 : 404, 'text/html');
    const url = name === 'outside' ? decodeURIComponent(query) : name;
    const given = program.replies?.find((reply) => reply.url === url);
    const { status, body, latency } = { ...DEFAULT_REPLY, ...(given && { body: '' }), ...given };
    if (name === '') send(200, 'text/html', documentOf(program));
    else if (given || /^https?:/.test(url)) setTimeout(send, latency, status, 'text/plain', body);
    else if (Object.hasOwn(program.files, name)) send(200, 'text/javascript', program.files[name]);
    else send(404, 'text/plain');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${/** @type {import('node:net').AddressInfo} */ (server.address()).port}`;

  return {
    /** The address of an empty page. */
    blank: `${origin}/`,
    add: (/** @type {RunInput} */ program) => `${origin}/${programs.push(program) - 1}/`,
    isBusy: () => requestsUnderway > 0,
    close: () => server.close(),
  };
}
