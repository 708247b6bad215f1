// https://nodejs.org/docs/latest-v22.x/api/module.html

const { Module, builtinNames, cache, createRequire: requireAt, isBuiltin, fileUrl } = binding('modules');
const { refuse } = binding('host');

/** @param {string | { href: string }} filename An absolute path or a `file:` URL. */
function createRequire(filename) {
  const text = typeof filename === 'string' ? filename : filename?.href;
  const root = fileUrl('/');
  const path = text?.startsWith(root) ? decodeURIComponent(text.slice(root.length - 1).split(/[?#]/)[0]) : text;
  if (!path?.startsWith('/')) {
    const reason = 'must be a file URL object, file URL string, or absolute path string';
    require('internal/validators').fail('ERR_INVALID_ARG_VALUE', 'filename', filename, reason);
  }
  return requireAt(path.endsWith('/') ? `${path}noop.js` : path);
}

const wrapper = ['(function (exports, require, module, __filename, __dirname) { ', '\n});'];

// Tools patch these to intercept `require`, which would go unnoticed here.
for (const hook of ['_load', '_resolveFilename']) {
  const stop = () => refuse(`module.${hook}`, 'require.cache');
  Object.defineProperty(Module, hook, { get: () => stop, set: stop });
}

module.exports = Object.assign(Module, {
  Module,
  builtinModules: Object.freeze(builtinNames),
  createRequire,
  isBuiltin,
  wrapper,
  /** @param {string} source */
  wrap: (source) => wrapper.join(source),
  _cache: cache,
  /** @param {string} directory */
  _nodeModulePaths: (directory) => require('internal/modules/resolve-require').nodeModulePaths(directory),
});
