// https://streams.spec.whatwg.org/#readable-stream-tee

const { then } = require('internal/promises');
const { nextTick } = require('internal/runtime');
const { Outcome, ignore } = require('web/streams/outcome');
const { ChunkQueue } = require('web/streams/queue');
const { Source } = require('web/streams/source');

/** Two sources that each get every chunk. @param {any} source */
function tee(source) {
  const lock = source.acquire();
  const over = new Outcome();
  /** Why each cancelled branch was cancelled. @type {Map<number, unknown>} */
  const reasons = new Map();
  let isReading = false;
  let readsAgain = false;

  /** @param {(branch: any, index: number) => void} action */
  function finishBoth(action) {
    branches.forEach(action);
    over.resolve();
  }

  /** @param {any} chunk */
  function share(chunk) {
    readsAgain = false;
    isReading = source.isBytes;
    branches.forEach((branch, index) => branch.enqueue(source.isBytes && index > 0 ? chunk.slice() : chunk));
    if (!source.isBytes) return;
    isReading = false;
    if (readsAgain) pull();
  }

  const closeBoth = () => finishBoth((branch) => branch.close());

  async function pull() {
    readsAgain = isReading;
    if (isReading) return;
    isReading = true;
    source.read({
      chunk: (/** @type {unknown} */ chunk) => queueMicrotask(() => share(chunk)),
      end: source.isBytes ? closeBoth : () => nextTick(closeBoth),
      fail: ignore,
    });
  }

  /** @type {any[]} */
  const branches = [0, 1].map((index) => {
    /** @param {unknown} reason */
    function cancel(reason) {
      if (reasons.set(index, reason).size === 2) over.resolve(source.cancel([reasons.get(0), reasons.get(1)]));
      return over.promise;
    }
    const queue = new ChunkQueue('ReadableStream', undefined, source.isBytes ? 0 : 1);
    return Object.assign(new Source(queue, { start: ignore, pull, cancel }), { isBytes: source.isBytes }).start();
  });
  then(lock.closed.promise, ignore, (error) => finishBoth((branch) => branch.fail(error)));
  return branches;
}

module.exports = { tee };
