// Exports that a cycle sees unfinished warn of each name that they lack.

const { emitWarning } = binding('process');

/** @param {string | symbol} key */
function warn(key) {
  if (key === '__esModule') return;
  emitWarning(`Accessing non-existent property '${String(key)}' of module exports inside circular dependency`);
}

const watchful = new Proxy(
  {},
  {
    get: (target, key) => (key in target ? target[key] : warn(key)),
  },
);

/** @param {any} value @param {object} prototype */
const inherits = (value, prototype) =>
  typeof value === 'object' &&
  value !== null &&
  !binding('inspect').proxyParts(value) &&
  Object.getPrototypeOf(value) === prototype;

/** @param {{ exports: any }} module */
function watchUnfinished({ exports }) {
  if (inherits(exports, Object.prototype) && !exports.__esModule) Reflect.setPrototypeOf(exports, watchful);
}

/** @param {{ exports: any }} module */
function stopWatching({ exports }) {
  if (inherits(exports, watchful)) Reflect.setPrototypeOf(exports, Object.prototype);
}

module.exports = { stopWatching, watchUnfinished };
