// Which file `require` means. https://nodejs.org/api/modules.html#all-together
const packages = require('internal/modules/packages');

const { isFile, readText, realPath, resolvePath, parentPath, isBuiltin, requiresModules } = binding('modules');

const EXTENSIONS = ['.js', '.json', '.node'];
const CONDITIONS = ['node', 'require', 'node-addons', ...(requiresModules ? ['module-sync'] : [])];

/** @typedef {{ filename: string, id: string, paths?: string[], parent?: Requirer | null }} Requirer */

/** @param {string} request */
const isPath = (request) =>
  request === '.' || request === '..' || ['/', './', '../'].some((start) => request.startsWith(start));

/** @param {string} path */
const withExtension = (path) => EXTENSIONS.map((extension) => path + extension).find(isFile);

/** @param {string} path @returns {string | undefined} */
const asFile = (path) => (isFile(path) ? path : withExtension(path));

/** The file that a directory stands for: its package's "main", or its index. @param {string} directory */
function asDirectory(directory) {
  const main = packages.packageAt(directory)?.main;
  const target = typeof main === 'string' && main !== '' ? resolvePath(directory, main) : undefined;
  return (target && (asFile(target) ?? withExtension(`${target}/index`))) ?? withExtension(`${directory}/index`);
}

/** @param {string} directory @param {string} request */
function findPath(directory, request) {
  const path = resolvePath(directory, request);
  const namesDirectory = ['', '.', '..'].includes(request.slice(request.lastIndexOf('/') + 1));
  return (namesDirectory ? undefined : asFile(path)) ?? asDirectory(path);
}

/** The folders in which a package is sought from `directory`. @param {string} directory */
function nodeModulePaths(directory) {
  return packages
    .ancestry(directory)
    .filter((ancestor) => !ancestor.endsWith('/node_modules'))
    .map((ancestor) => resolvePath(ancestor, 'node_modules'));
}

/** @param {string} request @param {Requirer | null | undefined} requirer */
function notFound(request, requirer) {
  const requireStack = [];
  for (let link = requirer; link; link = link.parent) requireStack.push(link.filename ?? link.id);
  const stack = requireStack.length > 0 ? `\nRequire stack:\n- ${requireStack.join('\n- ')}` : '';
  return Object.assign(new Error(`Cannot find module '${request}'${stack}`), {
    code: 'MODULE_NOT_FOUND',
    requireStack,
  });
}

/** @param {string} path The target of "exports" or "imports", to which no extension is added. */
function exactly(path) {
  if (isBuiltin(path) || isFile(path)) return path;
  throw notFound(path, null);
}

/** @param {string} request @param {string} from @param {string[]} folders @returns {string | undefined} */
function findInPackages(request, from, folders) {
  const search = { conditions: CONDITIONS };
  const scope = packages.packageOf(from);
  if (request.startsWith('#') && scope?.imports) {
    /** @param {string} specifier */
    const resolvePackage = (specifier) =>
      findInPackages(specifier, from, nodeModulePaths(scope.directory)) ?? specifier;
    return exactly(packages.resolveSubpathImport(request, from, { ...search, resolvePackage }));
  }

  const { name, subpath } = packages.splitSpecifier(request);
  if (scope?.name === name && scope.exports !== undefined) {
    return exactly(packages.resolveExport(scope, subpath, search));
  }
  for (const folder of folders) {
    const owner = packages.packageAt(resolvePath(folder, name));
    if (owner?.exports !== undefined) return exactly(packages.resolveExport(owner, subpath, search));
    const path = findPath(folder, request);
    if (path) return path;
  }
  return undefined;
}

/**
 * The real path of the file that `request` names, or `request` itself for a built-in module.
 * @param {string} request
 * @param {Requirer} requirer
 * @param {string[]} [directories] Where to start from, in place of the requirer's directory.
 * @returns {string}
 */
function resolveRequire(request, requirer, directories) {
  if (isBuiltin(request)) return request;
  const from = requirer.filename;
  let path;
  if (isPath(request)) {
    path = (directories ?? [parentPath(from)]).map((directory) => findPath(directory, request)).find(Boolean);
  } else {
    const folders = directories?.flatMap(nodeModulePaths) ?? requirer.paths ?? nodeModulePaths(parentPath(from));
    path = findInPackages(request, from, folders);
    if (!path) packages.explainMissingPackage(request);
  }
  if (!path) throw notFound(request, requirer);
  return isBuiltin(path) ? path : realPath(path);
}

/** The file that `node path` runs, where `path` has no extension or is a directory. @param {string} path */
function resolveEntry(path) {
  const found = findPath('/', path);
  if (!found) throw notFound(path, null);
  return realPath(found);
}

/** What `require(request)` loads. @param {Requirer} requirer @param {string} request */
function locate(requirer, request) {
  if (typeof request !== 'string' || request === '') {
    const { fail, validateString } = require('internal/validators');
    validateString(request, 'id');
    fail('ERR_INVALID_ARG_VALUE', 'id', request, 'must be a non-empty string');
  }
  if (request.startsWith('node:')) {
    throw packages.moduleError(Error, 'ERR_UNKNOWN_BUILTIN_MODULE', `No such built-in module: ${request}`);
  }
  return resolveRequire(request, requirer);
}

/** `require.resolve` @param {Requirer} requirer @param {string} request @param {{ paths?: string[] }} [options] */
function resolve(requirer, request, options) {
  require('internal/validators').validateString(request, 'request');
  const directories = options?.paths?.map((path) => resolvePath(binding('process').cwd(), path));
  return resolveRequire(request, requirer, directories);
}

/** `require.resolve.paths` @param {Requirer} requirer @param {string} request */
function paths(requirer, request) {
  if (isBuiltin(request)) return null;
  return isPath(request) ? [parentPath(requirer.filename)] : nodeModulePaths(parentPath(requirer.filename));
}

/** The exports of a JSON file. @param {string} path */
function readJson(path) {
  try {
    return JSON.parse(readText(path));
  } catch (error) {
    error.stack = error.stack.replace(error.message, () => `${path}: ${error.message}`);
    error.message = `${path}: ${error.message}`;
    throw error;
  }
}

module.exports = { asDirectory, locate, nodeModulePaths, paths, readJson, resolve, resolveEntry, resolveRequire };
