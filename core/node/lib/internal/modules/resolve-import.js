// Which module `import` means. https://nodejs.org/api/esm.html#resolution-algorithm
const packages = require('internal/modules/packages');

const { isFile, isDirectory, realPath, resolvePath, parentPath, fileUrl, isBuiltin, requiresModules } =
  binding('modules');
const { refuse } = binding('host');
const { moduleError } = packages;

const CONDITIONS = ['node', 'import', 'node-addons', ...(requiresModules ? ['module-sync'] : [])];
const KNOWN_EXTENSIONS = ['', '.js', '.mjs', '.cjs', '.json', '.ts', '.mts', '.cts', '.wasm'];

/** @param {string} path */
function extensionOf(path) {
  const dot = path.lastIndexOf('.');
  return dot > path.lastIndexOf('/') + 1 ? path.slice(dot) : '';
}

/** The scheme of a URL with its colon, or nothing for any other specifier. @param {string} specifier */
function schemeOf(specifier) {
  return specifier.includes(':') ? /^[a-z][a-z0-9+.-]*:/i.exec(specifier)?.[0].toLowerCase() : undefined;
}

/** @param {string} specifier @param {string} importer @returns {string} A path, or the name of a built-in module. */
function resolvePackage(specifier, importer) {
  if (isBuiltin(specifier)) return specifier;
  const search = { conditions: CONDITIONS, importer };
  const { name, subpath } = packages.splitSpecifier(specifier);
  const scope = packages.packageOf(importer);
  if (scope?.name === name && scope.exports !== undefined) return packages.resolveExport(scope, subpath, search);

  for (const ancestor of packages.ancestry(parentPath(importer))) {
    const directory = resolvePath(ancestor, `node_modules/${name}`);
    if (!isDirectory(directory)) continue;
    const owner = packages.packageAt(directory);
    if (owner?.exports !== undefined) return packages.resolveExport(owner, subpath, search);
    if (subpath !== '.') return resolvePath(directory, subpath);
    return require('internal/modules/resolve-require').asDirectory(directory) ?? `${directory}/index.js`;
  }
  packages.explainMissingPackage(specifier);
  throw moduleError(Error, 'ERR_MODULE_NOT_FOUND', `Cannot find package '${name}' imported from ${importer}`);
}

/** @param {string} specifier @param {string} scheme */
function unsupportedScheme(specifier, scheme) {
  if (scheme === 'node:') {
    return moduleError(Error, 'ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: ${specifier}`);
  }
  if (scheme === 'data:') refuse('import of a data: URL', 'a module in a file of its own');
  const message = 'Only URLs with a scheme in: file, data, and node are supported by the default ESM loader.';
  return moduleError(Error, 'ERR_UNSUPPORTED_ESM_URL_SCHEME', `${message} Received protocol '${scheme}'`);
}

/**
 * Where a specifier points, whether or not anything is there.
 * @param {string} specifier
 * @param {string} importer
 * @returns {{ path: string, suffix: string }} `suffix` is a URL's query and fragment.
 */
function locate(specifier, importer) {
  if (isBuiltin(specifier)) return { path: specifier, suffix: '' };
  const scheme = schemeOf(specifier);
  if (scheme !== undefined && scheme !== 'file:') throw unsupportedScheme(specifier, scheme);
  if (specifier.startsWith('#')) {
    const search = { conditions: CONDITIONS, importer, resolvePackage };
    return { path: packages.resolveSubpathImport(specifier, importer, search), suffix: '' };
  }
  if (scheme === undefined && !['', '.', '..'].includes(specifier.split('/')[0])) {
    return { path: resolvePackage(specifier, importer), suffix: '' };
  }
  const reference = specifier.slice(scheme?.length ?? 0);
  const encodedPath = reference.split('?')[0].split('#')[0];
  const path = resolvePath(parentPath(importer), decodeURIComponent(encodedPath));
  return { path, suffix: reference.slice(encodedPath.length) };
}

/** @param {string} url @param {string} path @param {Record<string, string>} attributes */
function checkAttributes(url, path, attributes) {
  for (const [key, value] of Object.entries(attributes)) {
    if (key === 'type' && value === 'json') continue;
    const message = `Import attribute "${key}" with value "${value}" is not supported`;
    throw moduleError(TypeError, 'ERR_IMPORT_ATTRIBUTE_UNSUPPORTED', message);
  }
  const isJson = path.endsWith('.json');
  if (isJson && attributes.type === undefined) {
    const message = `Module "${url}" needs an import attribute of "type: json"`;
    throw moduleError(TypeError, 'ERR_IMPORT_ATTRIBUTE_MISSING', message);
  }
  if (!isJson && attributes.type === 'json') {
    throw moduleError(TypeError, 'ERR_IMPORT_ATTRIBUTE_TYPE_INCOMPATIBLE', `Module "${url}" is not of type "json"`);
  }
}

/** What `require` would have found, which Node suggests. @param {string} specifier @param {string} importer */
function hintFor(specifier, importer) {
  let found;
  try {
    found = require('internal/modules/resolve-require').resolveRequire(specifier, { filename: importer, id: importer });
  } catch {
    return '';
  }
  if (typeof found !== 'string') return '';
  if (specifier.startsWith('.')) {
    found = require('path').relative(parentPath(importer), found);
    if (!found.startsWith('../')) found = `./${found}`;
  } else if (!specifier.startsWith('/')) {
    found = found.slice(found.lastIndexOf(`/${specifier.split('/')[0]}/`) + 1);
  }
  return `\nDid you mean to import ${JSON.stringify(found)}?`;
}

/**
 * @param {string} specifier
 * @param {string} importer The path of the importing file.
 * @param {Record<string, string>} attributes
 * @returns {{ url: string, path: string }} For a built-in module, both are its name.
 */
function resolveImport(specifier, importer, attributes) {
  const { path, suffix } = locate(specifier, importer);
  if (isBuiltin(path)) return { url: path, path };
  if (!isFile(path)) {
    const [code, problem] = isDirectory(path)
      ? ['ERR_UNSUPPORTED_DIR_IMPORT', `Directory import '${path}' is not supported resolving ES modules`]
      : ['ERR_MODULE_NOT_FOUND', `Cannot find module '${path}'`];
    throw Object.assign(
      moduleError(Error, code, `${problem} imported from ${importer}${hintFor(specifier, importer)}`),
      { url: fileUrl(path) },
    );
  }
  const real = realPath(path);
  if (!KNOWN_EXTENSIONS.includes(extensionOf(real))) {
    const message = `Unknown file extension "${extensionOf(real)}" for ${real}`;
    throw moduleError(TypeError, 'ERR_UNKNOWN_FILE_EXTENSION', message);
  }
  const url = fileUrl(real) + suffix;
  checkAttributes(url, real, attributes);
  return { url, path: real };
}

/** `import.meta.resolve` @param {unknown} specifier @param {string} importer */
function resolveToUrl(specifier, importer) {
  const text = `${specifier}`;
  if ((schemeOf(text) ?? 'file:') !== 'file:') return text;
  const { path, suffix } = locate(text, importer);
  if (isBuiltin(path)) return path.startsWith('node:') ? path : `node:${path}`;
  return fileUrl(isFile(path) ? realPath(path) : path) + (text.endsWith('/') && path !== '/' ? '/' : '') + suffix;
}

module.exports = { resolveImport, resolveToUrl };
