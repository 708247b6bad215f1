// What runs first in a worker. The runtime calls each of its exports.

const { process } = binding('process');
const { runEntry } = binding('threads');
const rules = binding('profile').threads;
const { defineLazy } = require('internal/lazy');
const { Endpoint, packPlain, unpackWith } = require('internal/worker/endpoint');
const { identity } = require('internal/worker/identity');
const { OutputSender } = require('internal/worker/output');
const { adoptPort, unpack } = require('web/worker-ports');

/** @type {InstanceType<typeof Endpoint>} */
let control;
/** @type {InstanceType<typeof OutputSender>} */
let output;
/** @type {any} */
let stdin;

/** @param {boolean} isFed Whether the parent writes to it. */
function openStdin(isFed) {
  if (stdin) return stdin;
  stdin = new (require('stream').Readable)({ read: () => output.setReading(true) });
  stdin.on('end', () => output.setReading(false));
  if (!isFed) stdin.push(null);
  return stdin;
}

/** @param {string} name */
const unsupported = (name) => () => {
  const message = `process.${name}() is not supported in workers`;
  throw require('internal/errors').errorWithCode(TypeError, 'ERR_WORKER_UNSUPPORTED_OPERATION', message);
};

/**
 * The script runs inside the first message, and so in the poll phase of the loop's first turn.
 * @param {import('./endpoint.js').Parcel} parcel
 */
function load([text, buffers, ports]) {
  identity.parentPort = adoptPort(ports.pop(), 'parentPort');
  Object.assign(identity, unpack([text, buffers, ports]).value);
  control.setReferenced(false);
  control.post(packPlain({ type: 'online' }), { step: 'worker.online', label: 'online' });
  runEntry();
}

/** @param {string} setupText @param {number} port */
function start(setupText, port) {
  const setup = JSON.parse(setupText);
  Object.assign(identity, setup.identity);
  process.argv = [process.execPath, ...setup.argv];
  Object.assign(process, { execArgv: setup.execArgv, abort: unsupported('abort'), chdir: unsupported('chdir') });
  delete process.stdin;
  defineLazy(process, { stdin: () => openStdin(setup.hasStdin) });

  control = new Endpoint(port, 'hidden', {
    onParcel(parcel) {
      if (!identity.parentPort) return load(parcel);
      const news = unpackWith(parcel);
      if (news.type === 'more') output.resume(news.streams);
      else openStdin(true).push(news.chunk);
    },
  });
  output = new OutputSender(control);
  control.setReferenced(true);
  control.setReceiving(true);
}

/** @param {'stdout' | 'stderr'} stream @param {string} text */
const relayOutput = (stream, text) => output.write(stream, text);

function beginExit() {
  if (rules.flushesOutputOnExit) output.flush();
}

/** @param {unknown} value */
function isCloneable(value) {
  try {
    return Boolean(packPlain(value));
  } catch {
    return false;
  }
}

/** Sends an uncaught exception to the parent. Unlike a message, an error keeps its own properties. @param {any} error */
function reportError(error) {
  const news = { type: 'error', error: isCloneable(error) ? error : require('internal/inspect').inspect(error) };
  if (error instanceof Error && news.error === error) {
    const members = Object.fromEntries(Object.entries(error).filter(([, value]) => isCloneable(value)));
    Object.assign(news, { members, name: `${error.name}` });
  }
  control.post(packPlain(news), { step: 'worker.error', label: 'error' });
}

module.exports = { beginExit, relayOutput, reportError, start };
