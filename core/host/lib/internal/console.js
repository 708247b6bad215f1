// What the global `console` does beyond printing primitives, and the `Console` class.

const { console: globalConsole, setIndirect, write } = binding('console');
const { createConsoleMethods } = require('internal/console-methods');

/**
 * The streams of the descriptors whose stream the program has asked for.
 * @type {Map<number, any>}
 */
const streams = new Map();

/** @param {number} fd @param {string} text */
const writeTo = (fd, text) => (streams.has(fd) ? streams.get(fd).write(text) : write(fd, text));

const globalMethods = createConsoleMethods({
  write: writeTo,
  self: () => globalConsole,
  onGroup: (isGrouped) => setIndirect(isGrouped || streams.size > 0),
});

// These two speak to an inspector, and none is attached.
globalMethods.createTask = () => ({ run: (/** @type {() => unknown} */ action) => action() });
globalMethods.context = () => Object.fromEntries(Object.keys(globalMethods).map((name) => [name, () => {}]));

/**
 * From now on the global console writes to `fd` through `stream`, whose `write` may be patched.
 * @param {number} fd
 * @param {object} stream
 */
function writeThrough(fd, stream) {
  streams.set(fd, stream);
  setIndirect(true);
}

/**
 * @this {any}
 * @param {any} first The stream for output, or all options.
 * @param {any} [second] The stream for errors.
 * @returns {any}
 */
function Console(first, second) {
  if (!new.target) return Reflect.construct(Console, [first, second]);
  const options = !first || typeof first.write === 'function' ? { stdout: first, stderr: second } : first;
  const { stdout, stderr = stdout, colorMode, inspectOptions, groupIndentation } = options;
  for (const [name, stream] of Object.entries({ stdout, stderr })) {
    if (typeof stream?.write !== 'function') require('internal/validators').fail('ERR_CONSOLE_WRITABLE_STREAM', name);
  }
  const methods = createConsoleMethods({
    write: (fd, text) => (fd === 1 ? stdout : stderr).write(text),
    self: () => this,
    inspectOptions: { colors: colorMode === true, ...inspectOptions },
    groupIndentation,
  });
  for (const [name, method] of Object.entries(methods)) this[name] = this[name]?.bind(this) ?? method;
}

module.exports = { Console, globalMethods, writeThrough, writeTo };
