// clang-tidy on every C++ file. Headers are precompiled as in the build, and a file that passed is remembered by content.
/** @import { Toolchain } from '../setup/toolchain.js' */
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { lintEnvironment } from '../setup/environments.js';
import { root, SetupError, sourceFiles } from '../setup/machine.js';
import { jobs } from '../setup/toolchain.js';

const LANGUAGE = ['-std=c++23', '-fno-exceptions', '-fno-rtti'];

/** @typedef {{ file: string, command: string }} Compilation */

/** Every folder and definition that the build gives to any file. @param {Compilation[]} entries */
function projectFlags(entries) {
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

/**
 * Gives the flags by which a file uses the header that the build precompiles for it. The linter's clang cannot read the
 * build's result, so each header is compiled again when it is first needed.
 * @param {Toolchain} toolchain @param {string} clang @param {string[]} flags @param {Compilation[]} entries
 */
function precompiler(toolchain, clang, flags, entries) {
  /** @type {Map<string, Promise<void>>} */
  const compiling = new Map();
  return async (/** @type {string} */ file) => {
    const { command = '' } = entries.find((entry) => entry.file === path.join(root, file)) ?? {};
    const [folder] = command.match(/build\/sanitizer\/\S+(?=\/cmake_pch)/) ?? [];
    if (!folder) return [];
    const [header, result] = [`${folder}/cmake_pch.hxx`, `${folder}/clang-tidy.pch`];
    const options = ['-fpch-instantiate-templates', '-x', 'c++-header', header, '-o', result];
    if (!compiling.has(header)) compiling.set(header, toolchain.run(clang, [...flags, ...options]));
    await compiling.get(header);
    return ['-include-pch', result];
  };
}

/** Needs the `wasm` and `sanitizer` builds, for their generated headers. @param {Toolchain} toolchain */
export async function clangTidy(toolchain) {
  const prefix = await lintEnvironment();
  /** @type {Compilation[]} */
  const entries = JSON.parse(readFileSync(path.join(root, 'build/sanitizer/compile_commands.json'), 'utf8'));
  const project = projectFlags(entries);
  const folders = project.filter((flag) => flag.startsWith('-I')).map((flag) => flag.slice(2));
  const native = [...LANGUAGE, ...(await nativeFlags(toolchain))];
  const wasm = [...LANGUAGE, ...(await wasmFlags(toolchain))];
  const precompiled = precompiler(toolchain, path.join(prefix, 'bin/clang-22'), [...native, ...project], entries);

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
      const platform = file.startsWith('wasm/') ? wasm : [...native, ...(await precompiled(file))];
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
