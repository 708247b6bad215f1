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

/** @param {any[]} args */
async function open(...args) {
  const fd = await promised('open')(...args);
  return new (handles().FileHandle)(fd);
}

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
    return promised(name)(file, data, options);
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
  if (![...DESCRIPTOR_OPERATIONS, 'nativeRealpath', 'cp'].includes(name)) promises[name] = promised(name);
}
Object.assign(promises, {
  open,
  realpath: promised('nativeRealpath'),
  /** @param {any} file @param {unknown} [options] */
  readFile: (file, options) => (isHandle(file) ? file.readFile(options) : promised('readFile')(file, options)),
  writeFile: writing('writeFile', 'w'),
  appendFile: writing('appendFile', 'a'),
});
for (const [name, member] of Object.entries(promises)) {
  if (typeof member === 'function') Object.defineProperty(member, 'name', { value: name });
}

module.exports = promises;
