// Between callbacks and promises: `util.promisify` and `util.callbackify`.

const { validateFunction } = require('internal/validators');

const CUSTOM = Symbol.for('nodejs.util.promisify.custom');

/** On a function whose callback gets several results: the names under which its promise gives them. */
const FIELDS = Symbol.for('loopline.promisify.fields');

/** @param {Function} fn */
const markPromisified = (fn) => Object.defineProperty(fn, CUSTOM, { value: fn, configurable: true });

/** @param {any} original @returns {any} */
function promisify(original) {
  validateFunction(original, 'original');
  if (original[CUSTOM]) {
    validateFunction(original[CUSTOM], 'util.promisify.custom');
    return markPromisified(original[CUSTOM]);
  }
  const fields = original[FIELDS];
  /** @this {unknown} @param {unknown[]} args */
  function promisified(...args) {
    return new Promise((resolve, reject) => {
      original.call(this, ...args, (/** @type {unknown} */ error, /** @type {unknown[]} */ ...results) => {
        if (error) reject(error);
        else if (!fields || results.length < 2) resolve(results[0]);
        else
          resolve(
            Object.fromEntries(
              fields.map((/** @type {string} */ name, /** @type {number} */ at) => [name, results[at]]),
            ),
          );
      });
    });
  }
  Object.setPrototypeOf(promisified, Object.getPrototypeOf(original));
  return Object.defineProperties(markPromisified(promisified), Object.getOwnPropertyDescriptors(original));
}

promisify.custom = CUSTOM;

/** @param {Function} original */
function callbackify(original) {
  validateFunction(original, 'original');
  const { nextTick } = binding('process');
  /** @this {unknown} @param {any[]} args */
  function callbackified(...args) {
    validateFunction(args.at(-1), 'last argument');
    const callback = args.pop().bind(this);
    /** @param {unknown} reason */
    const onRejected = (reason) =>
      nextTick(
        callback,
        reason || Object.assign(require('internal/errors').codedError('ERR_FALSY_VALUE_REJECTION'), { reason }),
      );
    original.apply(this, args).then((/** @type {unknown} */ result) => nextTick(callback, null, result), onRejected);
  }
  return Object.defineProperties(callbackified, {
    ...Object.getOwnPropertyDescriptors(original),
    length: { value: original.length + 1 },
    name: { value: `${original.name}Callbackified` },
  });
}

module.exports = { callbackify, promisify };
