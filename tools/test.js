// npm test [-- CHECK…]: runs every check, or the named ones.
/** @import { Toolchain } from './setup/toolchain.js' */
import { buildProduct } from './build/product.js';
import { clangTidy } from './checks/clang-tidy.js';
import { clangFormat, prettier } from './checks/formatting.js';
import { nodeSuites } from './checks/suites.js';
import { SetupError } from './setup/machine.js';
import { withToolchain } from './setup/toolchain.js';

/** @typedef {{ passed: number, failed: number }} Tally */

/**
 * A check that returns no tally counts as one test.
 * @type {Record<string, (toolchain: Toolchain) => Promise<Tally | void>>}
 */
const CHECKS = {
  'clang-format': (toolchain) => clangFormat(toolchain, ['--dry-run', '--Werror']),
  prettier: (toolchain) => prettier(toolchain, ['--check']),
  eslint: (toolchain) => toolchain.run('eslint', ['--max-warnings=0']),
  tsc: (toolchain) => toolchain.run('tsc', ['--project', '.']),
  'tsc-guest': (toolchain) => toolchain.run('tsc', ['--project', 'core']),
  build: buildProduct,
  doctest: async (toolchain) => {
    await toolchain.build('sanitizer');
    await toolchain.run('ctest', ['--preset', 'sanitizer', '--no-tests=error']);
  },
  'clang-tidy': clangTidy,
  runtimes: (toolchain) => toolchain.run('node', ['tools/setup/runtimes.js']),
  suites: nodeSuites,
};

/**
 * What each check waits for, if that is being run too. The rest overlap, so that no core idles while one links or waits.
 * @type {Record<string, string[]>}
 */
const AFTER = {
  prettier: ['clang-format'],
  eslint: ['prettier'],
  tsc: ['build'],
  'tsc-guest': ['eslint'],
  doctest: ['eslint'],
  'clang-tidy': ['build', 'doctest'],
  suites: ['build', 'doctest', 'runtimes'],
};

/** @param {string} name @param {Toolchain} toolchain @returns {Promise<Tally>} */
async function runCheck(name, toolchain) {
  try {
    return (await CHECKS[name](toolchain)) ?? { passed: 1, failed: 0 };
  } catch (error) {
    console.log(error instanceof SetupError ? error.message : error);
    return { passed: 0, failed: 1 };
  }
}

await withToolchain(async (toolchain) => {
  const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
  const unknown = names.find((name) => !Object.hasOwn(CHECKS, name));
  if (unknown)
    throw new SetupError(`There is no check "${unknown}". The checks are ${Object.keys(CHECKS).join(', ')}.`);

  const total = { passed: 0, failed: 0 };
  /** @type {string[]} */
  const summary = [];
  /** Whether each check passed. @type {Map<string, Promise<boolean>>} */
  const results = new Map();

  const perform = async (/** @type {string} */ name) => {
    const earlier = AFTER[name] ?? [];
    await Promise.all(earlier.map((other) => results.get(other)));
    // After a failed build it would only test an old one, or time out test by test.
    if (earlier.includes('build') && (await results.get('build')) === false) return false;
    console.log(`\n== ${name}`);
    const start = Date.now();
    const { passed, failed } = await runCheck(name, toolchain);
    total.passed += passed;
    total.failed += failed;
    summary.push(`${failed ? 'FAILED' : 'ok    '} ${name} (${Math.round((Date.now() - start) / 1000)} s)`);
    return failed === 0;
  };
  for (const name of Object.keys(CHECKS)) if (names.includes(name)) results.set(name, perform(name));
  await Promise.all(results.values());
  console.log(`\n${summary.join('\n')}\n\n${total.passed} passed, ${total.failed} failed`);
  if (total.failed > 0) process.exitCode = 1;
});
