// clang-tidy on every C++ file. Standard headers are precompiled, and a file that passed is remembered by content.
/** @import { Toolchain } from '../setup/toolchain.js' */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { lintEnvironment } from '../setup/environments.js';
import { root, SetupError, sourceFiles } from '../setup/machine.js';
import { jobs } from '../setup/toolchain.js';

const LANGUAGE = ['-std=c++23', '-fno-exceptions', '-fno-rtti'];
const PRECOMPILED = 'build/sanitizer/clang-tidy.pch';

/** Every folder and definition that the sanitizer build gives to any file. */
function projectFlags() {
  /** @type {{ command: string }[]} */
  const entries = JSON.parse(readFileSync(path.join(root, 'build/sanitizer/compile_commands.json'), 'utf8'));
  const flags = entries.flatMap(
    ({ command }) => command.replaceAll(`${root}/`, '').match(/(?<= )(-I|-isystem |-D)\S+/g) ?? [],
  );
  return [...new Set(flags)].map((flag) =>
    flag
      .replace(' ', '')
      .replaceAll('\\"', '"')
      .replace(/^(-\w+)"(.*)"$/, '$1$2'),
  );
}

/** Points the linter's clang at the standard library that the build's clang uses. @param {Toolchain} toolchain */
async function nativeFlags(toolchain) {
  const { output } = await toolchain.capture('clang++', ['-E', '-v', '-x', 'c++', '/dev/null']);
  const [, searched] = output.split(/#include <\.\.\.> search starts here:|End of search list/);
  const folders = searched.split('\n').map((line) => line.trim());
  const libraries = folders.filter((folder) => existsSync(folder) && !folder.includes('/lib/clang/'));
  const isCxx = (/** @type {string} */ folder) => folder.includes('/c++/');
  return ['-nostdlibinc', ...libraries.map((folder) => `${isCxx(folder) ? '-isystem' : '-idirafter'}${folder}`)];
}

/** @param {Toolchain} toolchain */
async function wasmFlags(toolchain) {
  const { output } = await toolchain.capture('em-config', ['CACHE']);
  const sysroot = path.join(output.trim(), 'sysroot');
  const includes = ['c++/v1', 'compat'].map((folder) => `-isystem${sysroot}/include/${folder}`);
  return [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    '-DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0',
    ...includes,
  ];
}

/**
 * The text of `file` and of the project's headers that it reaches.
 * @param {string} file @param {string[]} folders @param {Map<string, string>} texts
 */
function withHeaders(file, folders, texts = new Map()) {
  if (texts.has(file)) return texts;
  const text = readFileSync(path.resolve(root, file), 'utf8');
  texts.set(file, text);
  for (const [, name] of text.matchAll(/^#\s*include "(.+)"/gm)) {
    const header = [path.dirname(file), ...folders].map((folder) => path.resolve(root, folder, name)).find(existsSync);
    if (header) withHeaders(header, folders, texts);
  }
  return texts;
}

/** Needs the `wasm` and `sanitizer` builds, for their generated headers. @param {Toolchain} toolchain */
export async function clangTidy(toolchain) {
  const prefix = await lintEnvironment();
  const project = projectFlags();
  const folders = project.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
  const native = [...LANGUAGE, ...(await nativeFlags(toolchain))];
  const wasm = [...LANGUAGE, ...(await wasmFlags(toolchain))];
  const precompile = [
    '-fpch-instantiate-templates',
    '-x',
    'c++-header',
    'cmake/standard_headers.hpp',
    '-o',
    PRECOMPILED,
  ];
  await toolchain.run(path.join(prefix, 'bin/clang-22'), [...native, ...precompile]);

  const passed = path.join(prefix, 'passed');
  mkdirSync(passed, { recursive: true });
  const settings = readFileSync(path.join(root, '.clang-tidy'), 'utf8') + toolchain.prefix;
  const pending = sourceFiles(['core', 'wasm', 'tests', 'tools'], /\.cpp$/);
  let failures = 0;

  const work = async () => {
    for (let file; (file = pending.pop());) {
      const inputs = [settings, ...withHeaders(file, folders).values()].join('\0');
      const stamp = path.join(passed, createHash('sha256').update(inputs).digest('hex'));
      if (existsSync(stamp)) continue;
      const platform = file.startsWith('wasm/') ? wasm : [...native, '-include-pch', PRECOMPILED];
      const args = ['--quiet', file, '--', ...platform, ...project];
      const { ok, output } = await toolchain.capture(path.join(prefix, 'bin/clang-tidy'), args);
      if (ok) {
        writeFileSync(stamp, '');
      } else {
        failures++;
        console.log(output);
      }
    }
  };
  await Promise.all(Array.from({ length: jobs }, work));
  if (failures > 0) throw new SetupError(`clang-tidy found faults in ${failures} files.`);
}
