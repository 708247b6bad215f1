// Waiting for children and pipes without an event loop, as `spawnSync` and a shell do.

const threads = binding('threads');
const { Buffer } = require('buffer');

/** @returns {[number, number]} */
function createPipe() {
  const ends = threads.pipe();
  if (!ends) throw require('internal/child_process/options').spawnError('EMFILE', 'spawn');
  return ends;
}

/** A socket from which `bytes` can be read, and then the end. @param {Uint8Array} bytes */
function createSource(bytes) {
  const [source, other] = createPipe();
  threads.feed(source, bytes);
  threads.release(other);
  return source;
}

/** What has been read from one pipe. */
class Collector {
  /** @type {Uint8Array[]} */
  #chunks = [];
  length = 0;
  isOpen = true;

  /** @param {number} socket */
  constructor(socket) {
    this.socket = socket;
  }

  /** Takes what has arrived. */
  read() {
    while (this.isOpen) {
      const bytes = threads.read(this.socket);
      if (bytes === undefined) return;
      if (bytes === null) return this.close();
      this.#chunks.push(new Uint8Array(bytes));
      this.length += bytes.byteLength;
    }
  }

  close() {
    if (this.isOpen) threads.release(this.socket);
    this.isOpen = false;
  }

  bytes() {
    return Buffer.concat(this.#chunks);
  }
}

/**
 * Blocks until every child has ended and every pipe is at its end, or `isOver`, or the time is up.
 * @param {number[]} children
 * @param {Collector[]} collectors
 * @param {{ timeout?: number, isOver?: () => boolean }} [limits]
 * @returns {{ waited: number, isDone: boolean }}
 */
function waitFor(children, collectors, { timeout = Infinity, isOver = () => false } = {}) {
  for (let waited = 0; ;) {
    for (const collector of collectors) collector.read();
    if (isOver()) return { waited, isDone: false };
    const sockets = collectors.filter(({ isOpen }) => isOpen).map(({ socket }) => socket);
    const isDone = sockets.length === 0 && children.every((child) => threads.status(child));
    if (isDone || waited >= timeout) return { waited, isDone };
    waited += threads.block(timeout - waited, sockets);
  }
}

module.exports = { Collector, createPipe, createSource, waitFor };
