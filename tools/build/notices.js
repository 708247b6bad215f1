// THIRD-PARTY-NOTICES.txt: the licences of what is bundled, read from the very packages that the build used.
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { buildEnvironment } from '../setup/environments.js';

const prefix = await buildEnvironment();

/** The file `name` in the one folder of `parent` whose name starts with `stem`. */
function versioned(/** @type {string} */ parent, /** @type {string} */ stem, /** @type {string} */ name) {
  const folder = readdirSync(path.join(prefix, parent)).find((each) => each.startsWith(stem)) ?? stem;
  return readFileSync(path.join(prefix, parent, folder, name), 'utf8');
}

/** The comment that opens a header-only library. */
function headerNotice(/** @type {string} */ header) {
  const [comment] = readFileSync(path.join(prefix, 'include', header), 'utf8').split(/^#/m);
  return comment.replace(/^(\/\/+ ?|\/\*|\*\/)/gm, '');
}

/** What is compiled into the engine. */
function engineNotices() {
  const emscripten = (/** @type {string} */ name) => versioned('lib', 'emscripten-', name);
  return [
    ['Emscripten', emscripten('LICENSE')],
    ['musl', emscripten('system/lib/libc/musl/COPYRIGHT')],
    ['libc++, libc++abi and compiler-rt', emscripten('system/lib/libcxx/LICENSE.TXT')],
    ['unordered_dense', headerNotice('ankerl/unordered_dense.h')],
    ['utfcpp', headerNotice('utf8.h')],
    ['Boost and fast_float', 'Used under the Boost Software License 1.0, which is printed under utfcpp.'],
    // ICU's licence file opens with the one that covers Unicode's data.
    ['The Unicode Character Database', versioned('share/icu', '', 'LICENSE').split(/^-{20,}/m)[0]],
  ];
}

/** Replaces the bundler's list of npm packages in `folder` with the full notices. @param {string} folder */
export function writeNotices(folder) {
  const list = path.join(folder, 'licenses.json');
  /** @type {{ name: string, version: string, identifier?: string, text?: string }[]} */
  const packages = JSON.parse(readFileSync(list, 'utf8'));
  rmSync(list);

  const notices = [
    ...engineNotices(),
    ...packages.map(({ name, version, identifier, text }) => [`${name} ${version}`, text ?? identifier ?? '']),
  ];
  const sections = notices.map(([name, text]) => `${'='.repeat(80)}\n${name}\n\n${text.trim()}\n`);
  writeFileSync(
    path.join(folder, 'THIRD-PARTY-NOTICES.txt'),
    ['Loopline includes the following work.\n', ...sections].join('\n'),
  );
}
