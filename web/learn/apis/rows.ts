/** Each API with the way that its callback takes. A test runs every example and compares the way with the trace. */

import type { Lane, WaitingPlace } from '../../engine/frame.ts';
import type { Program, Runtime } from '../../formats/session.ts';
import type words from '../../messages/en/api-map.ts';

/** The places passed, the last being the queue that the callback runs from. `script` means inside the call. */
export type Route = [...(WaitingPlace | Lane)[], Lane];

type RowId = keyof typeof words extends infer Key ? (Key extends `api.${infer Id}` ? Id : never) : never;

export interface ApiRow {
  id: RowId;
  names: string[];
  /** Matches what is called, as it is written: `fs.readFile`, `new Promise`, `await`. */
  call?: RegExp;
  /** `node` stands for each release that has no entry of its own. `null` is for one that lacks the API. */
  routes: Partial<Record<Runtime | 'node', Route | null>>;
  /** Its callback prints `callback`. */
  example: string;
  /** What else the example needs. */
  setting?: Partial<Program>;
}

const LOG = `console.log('callback')`;
const CALLBACK = `() => ${LOG}`;
const BUTTON = '<button>Click</button>';

const everywhere = (...route: Route) => ({ node: route, browser: route });

/** A server and a client on the loopback, with `use` given the client's socket. */
const withSocket = (use: string) => `const net = require('net');

const server = net.createServer(() => server.close());
server.listen(0, '127.0.0.1', () => {
  const socket = net.connect(server.address().port, '127.0.0.1');
  ${use}
});`;

export const API_ROWS: ApiRow[] = [
  {
    id: 'executor',
    names: ['new Promise'],
    call: /^new Promise$/,
    routes: everywhere('script'),
    example: `new Promise(${CALLBACK});`,
  },
  {
    id: 'emit',
    names: ['emitter.emit'],
    call: /\.emit$/,
    routes: { node: ['script'] },
    example: `const EventEmitter = require('events');\n\nconst emitter = new EventEmitter();\nemitter.on('ping', ${CALLBACK});\nemitter.emit('ping');`,
  },
  {
    id: 'dispatch',
    names: ['target.dispatchEvent'],
    call: /\.(dispatchEvent|click)$/,
    routes: { ...everywhere('script'), node10: null },
    example: `const target = new EventTarget();\ntarget.addEventListener('ping', ${CALLBACK});\ntarget.dispatchEvent(new Event('ping'));`,
  },
  {
    id: 'abort',
    names: ['controller.abort'],
    call: /(?<!^process|^AbortSignal)\.abort$/,
    routes: { ...everywhere('script'), node10: null },
    example: `const controller = new AbortController();\ncontroller.signal.onabort = ${CALLBACK};\ncontroller.abort();`,
  },
  {
    id: 'sync',
    names: ['fs.readFileSync', 'crypto.pbkdf2Sync'],
    call: /(File|dir|stat|exists|unlink|pbkdf2|scrypt|zip|flate|exec|spawn)Sync$/,
    routes: { node: ['script'] },
    example: `const fs = require('fs');\n\nfs.readFileSync(__filename);\n${LOG};`,
  },
  {
    id: 'require',
    names: ['require'],
    call: /^require$/,
    routes: { node: ['script'] },
    example: `require('./other.js');`,
    setting: { files: { 'other.js': `${LOG};\n` } },
  },
  {
    id: 'nextTick',
    names: ['process.nextTick'],
    call: /^(process\.)?nextTick$/,
    routes: { node: ['nextTick'] },
    example: `process.nextTick(${CALLBACK});`,
  },
  {
    id: 'stream',
    names: ["stream.on('close')", 'stream.finished'],
    call: /^(stream\.)?(pipeline|finished)$/,
    routes: { node: ['nextTick'] },
    example: `const { PassThrough } = require('stream');\n\nconst stream = new PassThrough();\nstream.on('close', ${CALLBACK});\nstream.destroy();`,
  },
  {
    id: 'listen',
    names: ['server.listen'],
    call: /\.listen$/,
    routes: { node: ['nextTick'] },
    example: `const server = require('net').createServer();\n\nserver.listen(0, '127.0.0.1', () => {\n  ${LOG};\n  server.close();\n});`,
  },
  {
    id: 'queueMicrotask',
    names: ['queueMicrotask'],
    call: /^queueMicrotask$/,
    routes: { ...everywhere('microtasks'), node10: null },
    example: `queueMicrotask(${CALLBACK});`,
  },
  {
    id: 'then',
    names: ['promise.then', 'promise.catch', 'promise.finally'],
    call: /\.(then|catch|finally)$/,
    routes: everywhere('promises', 'microtasks'),
    example: `let settle;\nconst promise = new Promise((resolve) => (settle = resolve));\npromise.then(${CALLBACK});\nsettle();`,
  },
  {
    id: 'await',
    names: ['await'],
    call: /^await$/,
    routes: everywhere('promises', 'microtasks'),
    example: `async function wait(promise) {\n  await promise;\n  ${LOG};\n}\n\nlet settle;\nwait(new Promise((resolve) => (settle = resolve)));\nsettle();`,
  },
  {
    id: 'combinators',
    names: ['Promise.all', 'Promise.race'],
    call: /^Promise\.(all|allSettled|any|race)$/,
    routes: everywhere('promises', 'microtasks'),
    example: `Promise.all([1, 2]).then(${CALLBACK});`,
  },
  {
    id: 'import',
    names: ['import()'],
    call: /^import$/,
    routes: {
      node: ['promises', 'microtasks'],
      node18: ['pool', 'poll', 'microtasks'],
      node10: null,
      browser: ['tasks', 'microtasks'],
    },
    example: `import('./other.mjs').then(${CALLBACK});`,
    setting: { files: { 'other.mjs': 'export const answer = 42;\n' } },
  },
  {
    id: 'timerPromise',
    names: ['timers/promises'],
    call: /^(timers\w*\.setTimeout|scheduler\.wait)$/,
    routes: { node: ['timerList', 'timers', 'microtasks'], node10: null },
    example: `const timers = require('timers/promises');\n\ntimers.setTimeout(10).then(${CALLBACK});`,
  },
  {
    id: 'fsPromise',
    names: ['fs.promises'],
    call: /^(fs\.promises|fsp|fsPromises)\.\w+$/,
    routes: { node: ['pool', 'poll', 'microtasks'] },
    example: `const fs = require('fs');\n\nfs.promises.stat(__filename).then(${CALLBACK});`,
  },
  {
    id: 'fetch',
    names: ['fetch'],
    call: /^fetch$/,
    routes: { node: ['system', 'poll', 'microtasks'], node10: null, browser: ['system', 'tasks', 'microtasks'] },
    example: `fetch('https://example.com/').then(${CALLBACK});`,
  },
  {
    id: 'mutation',
    names: ['MutationObserver'],
    call: /^new MutationObserver$/,
    routes: { browser: ['microtasks'] },
    example: `const button = document.querySelector('button');\nconst observer = new MutationObserver(${CALLBACK});\nobserver.observe(button, { attributes: true });\nbutton.setAttribute('title', 'changed');`,
    setting: { html: BUTTON },
  },
  {
    id: 'setTimeout',
    names: ['setTimeout'],
    call: /^((window|globalThis)\.)?setTimeout$/,
    routes: { node: ['timerList', 'timers'], browser: ['timerList', 'tasks'] },
    example: `setTimeout(${CALLBACK}, 20);`,
  },
  {
    id: 'setInterval',
    names: ['setInterval'],
    call: /^((window|globalThis)\.)?setInterval$/,
    routes: { node: ['timerList', 'timers'], browser: ['timerList', 'tasks'] },
    example: `const timer = setInterval(() => {\n  ${LOG};\n  clearInterval(timer);\n}, 20);`,
  },
  {
    id: 'socketEnd',
    names: ['socket.end'],
    call: /^(socket|client)\.end$/,
    routes: { node: ['pending', 'nextTick'], node10: null },
    example: withSocket(`socket.on('connect', () => {\n    socket.end(${CALLBACK});\n  });`),
  },
  {
    id: 'fs',
    names: ['fs.readFile', 'fs.writeFile', 'fs.stat'],
    call: /^(fs\.)?(readFile|writeFile|appendFile|copyFile|readdir|mkdir|unlink)$|^fs\.(l?stat|open|read|write|close|access|rename|rm)$/,
    routes: { node: ['pool', 'poll'] },
    example: `const fs = require('fs');\n\nfs.stat(__filename, ${CALLBACK});`,
  },
  {
    id: 'crypto',
    names: ['crypto.pbkdf2', 'crypto.scrypt'],
    call: /^(crypto\.)?(pbkdf2|scrypt)$/,
    routes: { node: ['pool', 'poll'] },
    example: `const { pbkdf2 } = require('crypto');\n\npbkdf2('password', 'salt', 1000, 32, 'sha256', () => {\n  ${LOG};\n});`,
  },
  {
    id: 'zlib',
    names: ['zlib.gzip', 'zlib.deflate'],
    call: /^(zlib\.)?(gzip|gunzip|deflate|inflate)$/,
    routes: { node: ['pool', 'poll', 'nextTick'] },
    example: `const zlib = require('zlib');\n\nzlib.gzip('some text', ${CALLBACK});`,
  },
  {
    id: 'lookup',
    names: ['dns.lookup'],
    call: /^dns\.lookup$/,
    routes: { node: ['pool', 'poll'] },
    example: `const dns = require('dns');\n\ndns.lookup('example.com', ${CALLBACK});`,
  },
  {
    id: 'resolve',
    names: ['dns.resolve'],
    call: /^dns\.resolve\w*$/,
    routes: { node: ['system', 'poll'] },
    example: `const dns = require('dns');\n\ndns.resolve4('example.com', ${CALLBACK});`,
  },
  {
    id: 'server',
    names: ['net.createServer', 'http.createServer'],
    call: /(^|\.)createServer$/,
    routes: { node: ['system', 'poll'] },
    example: withSocket(`server.on('connection', ${CALLBACK});\n  socket.end();`),
  },
  {
    id: 'connect',
    names: ['net.connect', 'http.get'],
    call: /^(net\.(connect|createConnection)|https?\.(get|request))$/,
    routes: { node: ['system', 'poll'] },
    example: withSocket(`socket.on('connect', () => {\n    ${LOG};\n    socket.end();\n  });`),
  },
  {
    id: 'message',
    names: ['port.postMessage'],
    call: /(^|\.)postMessage$|^new MessageChannel$/,
    routes: { node: ['poll'], node10: null, browser: ['tasks'] },
    example: `const { port1, port2 } = new MessageChannel();\nport1.onmessage = () => {\n  ${LOG};\n  port1.close();\n};\nport2.postMessage('ping');`,
  },
  {
    id: 'worker',
    names: ['new Worker'],
    call: /^new Worker$/,
    routes: { node: ['poll'], node10: null },
    example: `const { Worker } = require('worker_threads');\n\nconst worker = new Worker('./worker.js');\nworker.on('message', ${CALLBACK});`,
    setting: { files: { 'worker.js': `require('worker_threads').parentPort.postMessage('ping');\n` } },
  },
  {
    id: 'child',
    names: ['child_process.spawn', 'child_process.fork'],
    call: /^((child|child_process|cp)\.(spawn|exec|execFile|fork)|spawn|exec|execFile|fork)$/,
    routes: { node: ['system', 'poll'] },
    example: `const { spawn } = require('child_process');\n\nconst child = spawn('echo', ['hello']);\nchild.stdout.on('data', ${CALLBACK});`,
  },
  {
    id: 'signal',
    names: ["process.on('SIGTERM')"],
    call: /^process\.kill$/,
    routes: { node: ['poll'] },
    example: `process.on('SIGTERM', ${CALLBACK});\nprocess.kill(process.pid, 'SIGTERM');\n\n// A signal listener alone keeps nothing alive.\nsetTimeout(() => {}, 100);`,
  },
  {
    id: 'setImmediate',
    names: ['setImmediate'],
    call: /^setImmediate$/,
    routes: { node: ['check'] },
    example: `setImmediate(${CALLBACK});`,
  },
  {
    id: 'socketClose',
    names: ["socket.on('close')"],
    call: /^(socket|client)\.destroy$/,
    routes: { node: ['close'] },
    example: withSocket(`socket.on('connect', () => socket.destroy());\n  socket.on('close', ${CALLBACK});`),
  },
  {
    id: 'userEvent',
    names: ['element.addEventListener'],
    call: /(?<![sS]ignal)\.addEventListener$/,
    routes: { browser: ['tasks'] },
    example: `const button = document.querySelector('button');\nbutton.addEventListener('click', ${CALLBACK});`,
    setting: { html: BUTTON, inputs: [{ kind: 'click', time: 500, target: 'button' }] },
  },
  {
    id: 'animationFrame',
    names: ['requestAnimationFrame'],
    call: /^(window\.)?requestAnimationFrame$/,
    routes: { browser: ['render'] },
    example: `requestAnimationFrame(${CALLBACK});`,
  },
  {
    id: 'idleCallback',
    names: ['requestIdleCallback'],
    call: /^(window\.)?requestIdleCallback$/,
    routes: { browser: ['idle'] },
    example: `requestIdleCallback(${CALLBACK});`,
  },
];
