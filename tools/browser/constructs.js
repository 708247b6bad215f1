// What generated programs for the browser are made of.
import { CONSTRUCTS as NODE_CONSTRUCTS } from '../differential/constructs.js';

/** @typedef {(body: string, n: number) => string} Construct `n` is a small random number. */

/** @param {string} names @returns {Record<string, Construct>} */
const fromNode = (names) => Object.fromEntries(names.split(' ').map((name) => [name, NODE_CONSTRUCTS[name].write]));

/** How the callback of a listener is given: it may be async, and may be on the way down. @type {Construct} */
const listener = (body, n) => `${n % 3 ? '' : 'async '}() => ${body}, { capture: ${n % 2 === 0} }`;
/** @type {(type: string, body: string, n: number) => string} */
const heardTwice = (type, body, n) =>
  `const [parent, child] = family(); parent.addEventListener('${type}', ${listener(body, n)}); ` +
  `child.addEventListener('${type}', () => queueMicrotask(() => log('heard')));`;

const CHANGES = [
  "child.setAttribute('title', 'x')",
  "child.textContent = 'x'",
  'child.remove()',
  "child.classList.add('x')",
];
/** @param {number} n */
const delay = (n) => [0, 0, 0, 1, 4][n % 5];

/** By how a body comes to run: without the loop, or from one task source. @type {Record<string, Record<string, Construct>>} */
export const FAMILIES = {
  now: {
    ...fromNode(
      'microtask then thenReturning executor thenable catch finally all settled await returnAwait forAwait generator',
    ),
    click: (body, n) => `{ ${heardTwice('click', body, n)} child.click(); }`,
    dispatch: (body, n) =>
      `{ ${heardTwice('x', body, n)} child.dispatchEvent(new CustomEvent('x', { bubbles: true })); }`,
    mutation: (body, n) =>
      `{ const [parent, child] = family(); new MutationObserver(() => ${body}).observe(parent, EVERYTHING); ${CHANGES[n % 4]}; }`,
    abort: (body) =>
      `{ const controller = new AbortController(); controller.signal.onabort = () => ${body}; controller.abort(); }`,
    abortedFetch: (body) => `fetch('missing', { signal: AbortSignal.abort() }).catch(() => ${body});`,
  },
  timer: {
    timeout: (body, n) => `setTimeout(() => ${body}, ${delay(n)});`,
    awaitTimeout: (body, n) =>
      `(async () => { await new Promise((resolve) => setTimeout(resolve, ${delay(n)})); ${body} })();`,
    clearTimeout: (body, n) =>
      `{ clearTimeout(setTimeout(log, ${delay(n)}, 'cleared')); setTimeout(() => ${body}, ${delay(n)}); }`,
    interval: (body, n) =>
      `{ let runs = 0; const id = setInterval(() => { if (runs++ === 0) return; clearInterval(id); ${body} }, ${delay(n)}); }`,
  },
  frame: {
    frame: (body) => `requestAnimationFrame(() => ${body});`,
    awaitFrame: (body) => `(async () => { await new Promise(requestAnimationFrame); ${body} })();`,
    cancelFrame: (body) =>
      `{ let next; requestAnimationFrame(() => { cancelAnimationFrame(next); ${body} }); next = requestAnimationFrame(() => log('cancelled')); }`,
  },
  port: { port: (body) => `channel.port2.postMessage(jobs.push(() => ${body}) - 1);` },
  window: { window: (body) => `postMessage(jobs.push(() => ${body}) - 1, '*');` },
  idle: { idle: (body) => `requestIdleCallback(() => ${body});` },
  rejection: { rejection: (body) => `Promise.reject(() => ${body});` },
  network: {
    fetch: (body) => `fetch('missing').then(() => ${body});`,
    fetchText: (body) => `fetch('data.json').then((response) => response.text()).then(() => ${body});`,
  },
};

/** Each message has two listeners, so that microtasks between them show. */
export const SETUP = `const log = console.log;
const EVERYTHING = { subtree: true, childList: true, attributes: true };
function family() {
  const parent = document.body.appendChild(document.createElement('div'));
  return [parent, parent.appendChild(document.createElement('button'))];
}
const jobs = [];
const channel = new MessageChannel();
for (const target of [window, channel.port1]) {
  target.onmessage = ({ data }) => jobs[data]();
  target.addEventListener('message', () => log('second listener'));
}
addEventListener('unhandledrejection', ({ reason }) => typeof reason === 'function' && reason());
`;

export const HANDLERS = `addEventListener('error', (event) => log(event.message));
`;
