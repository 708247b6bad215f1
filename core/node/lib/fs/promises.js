// https://nodejs.org/docs/latest-v22.x/api/fs.html#promises-api

const { constants } = require('internal/fs/constants');
const { DESCRIPTOR_OPERATIONS, operations } = require('internal/fs/operations');
const { runPromise } = require('internal/fs/styles');

const handles = () => require('internal/fs/file-handle');

/** @param {string} name @returns {(...args: any[]) => Promise<any>} */
const promised =
  (name) =>
  (...args) =>
    runPromise(operations[name]('promise', ...args));

/** @param {any[]} args @returns {import('internal/fs/styles').Procedure} */
function* opening(args) {
  const fd = yield* operations.open('promise', ...args);
  return new (handles().FileHandle)(fd);
}

/** @param {any[]} args */
const open = (...args) => runPromise(opening(args));

/** A number is no file here, unlike in the other two styles. @param {string} name @param {unknown} file @param {unknown[]} rest */
const onWholeFile = (name, file, ...rest) => (typeof file === 'number' ? open(file) : promised(name)(file, ...rest));

/** @param {any} file */
const isHandle = (file) => typeof file?.readFile === 'function';

/**
 * @param {string} name
 * @param {string} flag
 * @returns {(file: any, data: any, options?: any) => Promise<void>}
 */
const writing = (name, flag) => (file, data, options) => {
  if (isHandle(file)) return file.writeFile(data, options);
  if (typeof data === 'string' || ArrayBuffer.isView(data) || !handles().isChunkSource(data))
    return onWholeFile(name, file, data, options);
  return (async () => {
    const handle = await open(file, options?.flag ?? flag, options?.mode);
    try {
      await handle.writeFile(data, options);
    } finally {
      await handle.close();
    }
  })();
};

/** @type {Record<string, any>} */
const promises = { constants };
for (const name of Object.keys(operations)) {
  if (![...DESCRIPTOR_OPERATIONS, 'nativeRealpath'].includes(name)) promises[name] = promised(name);
}
Object.assign(promises, {
  open,
  realpath: promised('nativeRealpath'),
  /** @param {any} file @param {unknown} [options] */
  readFile: (file, options) => (isHandle(file) ? file.readFile(options) : onWholeFile('readFile', file, options)),
  /** @param {unknown} path @param {unknown} [options] */
  watch: (path, options) => require('internal/fs/watchers').changes(path, options),
  writeFile: writing('writeFile', 'w'),
  appendFile: writing('appendFile', 'a'),
});
for (const [name, member] of Object.entries(promises)) {
  if (typeof member === 'function') Object.defineProperty(member, 'name', { value: name });
}

module.exports = promises;
