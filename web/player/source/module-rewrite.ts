import { keepsDefaultProperty, toCommonJs } from './to-commonjs.ts';
import { shapeAsEsModule, toEsModule, type ImportTarget } from './to-es-module.ts';

type Files = Readonly<Record<string, string>>;

/** The file that a relative specifier names, and the suffix that `require` would add to find it. */
function locate(files: Files, importer: string, specifier: string) {
  if (!specifier.startsWith('.')) return undefined;
  const path = decodeURIComponent(new URL(encodeURI(specifier), `file:///${encodeURI(importer)}`).pathname.slice(1));
  const suffix = ['', '.js', '.json', '/index.js'].find((candidate) => Object.hasOwn(files, path + candidate));
  return suffix === undefined ? undefined : { name: path + suffix, source: files[path + suffix] ?? '', suffix };
}

function importTarget(files: Files, importer: string, specifier: string): ImportTarget {
  const file = locate(files, importer, specifier);
  if (!file) return { specifier, shape: 'both' };
  const complete = specifier + file.suffix;
  if (file.name.endsWith('.json')) return { specifier: complete, shape: 'json' };
  if (file.name.endsWith('.cjs')) return { specifier: complete, shape: 'default' };
  return { specifier: complete, shape: shapeAsEsModule(file.source) };
}

function hasDefaultProperty(files: Files, importer: string, specifier: string): boolean {
  const file = locate(files, importer, specifier);
  if (file?.name.endsWith('.js')) return keepsDefaultProperty(file.source);
  return file?.name.endsWith('.mjs') ?? false;
}

/** The files with every `.js` one written for the given module system. `.cjs` and `.mjs` keep their meaning. */
export function rewriteModules(files: Files, target: 'cjs' | 'esm'): Record<string, string> {
  const rewrite = (name: string, source: string) =>
    target === 'esm'
      ? toEsModule(source, (specifier) => importTarget(files, name, specifier))
      : toCommonJs(source, (specifier) => hasDefaultProperty(files, name, specifier));
  return Object.fromEntries(
    Object.entries(files).map(([name, source]) => [name, name.endsWith('.js') ? rewrite(name, source) : source]),
  );
}
