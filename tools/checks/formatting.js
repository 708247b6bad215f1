/** @import { Toolchain } from '../setup/toolchain.js' */
import path from 'node:path';
import { lintEnvironment } from '../setup/environments.js';
import { sourceFiles } from '../setup/machine.js';

/** Runs clang-format on all C++. @param {Toolchain} toolchain @param {string[]} mode */
export async function clangFormat(toolchain, mode) {
  const files = sourceFiles(['core', 'wasm', 'tests', 'tools'], /\.[ch]pp$/);
  await toolchain.run(path.join(await lintEnvironment(), 'bin/clang-format'), [...mode, ...files]);
}

/** Runs Prettier on all JavaScript, TypeScript and CSS. @param {Toolchain} toolchain @param {string[]} mode */
export async function prettier(toolchain, mode) {
  await toolchain.run('prettier', [...mode, '--log-level=warn', '**/*.{ts,js,cjs,mjs,css}']);
}
