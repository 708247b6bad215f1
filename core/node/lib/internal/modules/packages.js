// package.json files, and their "exports" and "imports". https://nodejs.org/api/esm.html#resolution-algorithm

const { isFile, readText, resolvePath, parentPath } = binding('modules');
const { refuse } = binding('host');
const { parse } = JSON;

/**
 * @typedef {{ directory: string, file: string, name?: unknown, type?: unknown, main?: unknown, exports?: any,
 *   imports?: any }} Package
 * @typedef {{ conditions: string[], importer?: string, resolvePackage?: (specifier: string, from: string) => string }}
 *   Search `resolvePackage` resolves a target of "imports" that names another package.
 */

/** @param {ErrorConstructor} Base @param {string} code @param {string} message */
const moduleError = (Base, code, message) => require('internal/errors').errorWithCode(Base, code, message);

/** @param {string | undefined} importer */
const importedFrom = (importer) => (importer ? ` imported from ${importer}` : '');

/** @type {Map<string, Package | undefined>} */
const packages = new Map();

/** The package whose package.json is in `directory`. @param {string} directory */
function packageAt(directory) {
  if (packages.has(directory)) return packages.get(directory);
  const file = resolvePath(directory, 'package.json');
  /** @type {Package | undefined} */
  let found;
  if (isFile(file)) {
    try {
      const { name, type, main, exports, imports } = parse(readText(file));
      found = { directory, file, name, type, main, exports: exports ?? undefined, imports };
    } catch {
      throw moduleError(Error, 'ERR_INVALID_PACKAGE_CONFIG', `Invalid package config ${file}.`);
    }
  }
  packages.set(directory, found);
  return found;
}

/** `directory` and those above it, the nearest first. @param {string} directory */
function ancestry(directory) {
  return directory === '/' ? ['/'] : [directory].concat(ancestry(parentPath(directory)));
}

/** The nearest package that holds the file at `path`. @param {string} path */
function packageOf(path) {
  for (const directory of ancestry(parentPath(path))) {
    if (directory.endsWith('/node_modules')) return undefined;
    const found = packageAt(directory);
    if (found) return found;
  }
  return undefined;
}

/** Splits "@scope/name/file" into "@scope/name" and "./file". @param {string} specifier */
function splitSpecifier(specifier) {
  const parts = specifier.split('/');
  const name = parts.splice(0, specifier.startsWith('@') ? 2 : 1).join('/');
  return { name, subpath: ['.', ...parts].join('/') };
}

/** In the page there is no node_modules to search, which is no fault of the program's. @param {string} specifier */
function explainMissingPackage(specifier) {
  if (binding('modules').hasDisk) return;
  refuse(`the npm package '${splitSpecifier(specifier).name}'`, 'loopline run, which finds packages in node_modules');
}

/** @param {Package} owner @param {string} key @param {unknown} target @param {Search} search */
function invalidTarget(owner, key, target, search) {
  const field = key.startsWith('#') ? 'imports' : 'exports';
  const subject = key === '.' ? `main target ${JSON.stringify(target)} defined` : `target ${JSON.stringify(target)}`;
  const where = `${key === '.' ? '' : ` defined for '${key}'`} in the package config ${owner.file}`;
  const isBare = field === 'exports' && typeof target === 'string' && target !== '' && !target.startsWith('./');
  const advice = isBare ? '; targets must start with "./"' : '';
  const message = `Invalid "${field}" ${subject}${where}${importedFrom(search.importer)}${advice}`;
  return moduleError(Error, 'ERR_INVALID_PACKAGE_TARGET', message);
}

/** @param {string} path */
const leavesPackage = (path) => path.split('/').some((name) => ['.', '..', 'node_modules'].includes(name));

/**
 * @param {Package} owner
 * @param {string} key
 * @param {string} target
 * @param {string | undefined} match What the `*` of the key stood for.
 * @param {Search} search
 */
function resolveTargetText(owner, key, target, match, search) {
  const filled = match === undefined ? target : target.split('*').join(match);
  if (key.startsWith('#') && search.resolvePackage && !/^\.{0,2}\//.test(target)) {
    return search.resolvePackage(filled, owner.file);
  }
  if (!target.startsWith('./') || leavesPackage(target.slice(2))) throw invalidTarget(owner, key, target, search);
  if (match !== undefined && leavesPackage(match)) {
    const reason = `request is not a valid match in pattern "${key}" of ${owner.file}${importedFrom(search.importer)}`;
    throw moduleError(
      TypeError,
      'ERR_INVALID_MODULE_SPECIFIER',
      `Invalid module "${key.replace('*', match)}" ${reason}`,
    );
  }
  return resolvePath(owner.directory, filled);
}

/**
 * A path; null if the target forbids one; undefined if no condition applies.
 * @param {Package} owner
 * @param {string} key
 * @param {any} target
 * @param {string | undefined} match
 * @param {Search} search
 * @returns {string | null | undefined}
 */
function resolveTarget(owner, key, target, match, search) {
  if (target === null) return null;
  if (typeof target === 'string') return resolveTargetText(owner, key, target, match, search);
  if (typeof target !== 'object') throw invalidTarget(owner, key, target, search);
  if (Array.isArray(target)) {
    let failure;
    for (const alternative of target) {
      try {
        const path = resolveTarget(owner, key, alternative, match, search);
        if (path) return path;
      } catch (error) {
        if (/** @type {{ code?: string }} */ (error).code !== 'ERR_INVALID_PACKAGE_TARGET') throw error;
        failure = error;
      }
    }
    if (failure) throw failure;
    return null;
  }
  for (const condition of Object.keys(target)) {
    if (condition !== 'default' && !search.conditions.includes(condition)) continue;
    const path = resolveTarget(owner, key, target[condition], match, search);
    if (path !== undefined) return path;
  }
  return undefined;
}

/**
 * Looks `name` up among exact keys, then among patterns, of which the most specific wins.
 * @param {Package} owner
 * @param {Record<string, unknown>} map
 * @param {string} name
 * @param {Search} search
 */
function resolveInMap(owner, map, name, search) {
  if (Object.hasOwn(map, name) && !name.includes('*')) return resolveTarget(owner, name, map[name], undefined, search);
  const [best] = Object.keys(map)
    .map((key) => ({ key, parts: key.split('*') }))
    .filter(({ key, parts }) => parts.length === 2 && name.length >= key.length)
    .filter(({ parts }) => name.startsWith(parts[0]) && name.endsWith(parts[1]))
    .sort((a, b) => b.parts[0].length - a.parts[0].length || b.key.length - a.key.length);
  if (!best) return undefined;
  const match = name.slice(best.parts[0].length, name.length - best.parts[1].length);
  return resolveTarget(owner, best.key, map[best.key], match, search);
}

/** The path that a package's "exports" gives for `subpath`. @param {Package} owner @param {string} subpath @param {Search} search */
function resolveExport(owner, subpath, search) {
  const listsSubpaths = typeof owner.exports === 'object' && Object.keys(owner.exports)[0]?.startsWith('.');
  const path = resolveInMap(owner, listsSubpaths ? owner.exports : { '.': owner.exports }, subpath, search);
  if (path) return path;
  const problem =
    subpath === '.' ? 'No "exports" main defined' : `Package subpath '${subpath}' is not defined by "exports"`;
  const message = `${problem} in ${owner.file}${importedFrom(search.importer)}`;
  throw moduleError(Error, 'ERR_PACKAGE_PATH_NOT_EXPORTED', message);
}

/** The path that "imports" gives for a `#name` used in `from`. @param {string} name @param {string} from @param {Search} search */
function resolveSubpathImport(name, from, search) {
  const owner = packageOf(from);
  const path = owner?.imports && resolveInMap(owner, owner.imports, name, search);
  if (path) return path;
  const where = `${owner ? ` in package ${owner.file}` : ''} imported from ${from}`;
  const message = `Package import specifier "${name}" is not defined${where}`;
  throw moduleError(TypeError, 'ERR_PACKAGE_IMPORT_NOT_DEFINED', message);
}

/** The "type" of the package that holds `path`. @param {string} path */
const packageType = (path) => packageOf(path)?.type;

module.exports = {
  ancestry,
  explainMissingPackage,
  moduleError,
  packageAt,
  packageOf,
  packageType,
  resolveExport,
  resolveSubpathImport,
  splitSpecifier,
};
