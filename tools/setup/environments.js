// The conda-forge environments that the build and the tests use, made on first use and cached per user.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { withLock } from './lock.js';
import { findProgram, root, SetupError, userCache } from './machine.js';

/** The real Node that each simulated runtime is compared with. */
export const ORACLE_VERSIONS = { node22: '22.22.3', node24: '24.16.0', node18: '18.16.1', node10: '10.22.0' };

const NO_INSTALLER = `Loopline gets its compilers from conda-forge, and needs micromamba, mamba or conda on PATH.
micromamba is a single file: "brew install micromamba", or follow
https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html
Then run this command again.`;

/** The packages of environment.yml. */
function declaredPackages() {
  const [, dependencies] = readFileSync(path.join(root, 'environment.yml'), 'utf8').split('dependencies:');
  return [...dependencies.matchAll(/^\s*- (\S+)/gm)].map(([, spec]) => spec);
}

/** Clang 19 cannot parse the newest libstdc++. These packages' names hold the platform, so the file cannot list them. */
function standardLibraryPins() {
  if (process.platform !== 'linux') return [];
  const platform = process.arch === 'arm64' ? 'linux-aarch64' : 'linux-64';
  return [`libstdcxx-devel_${platform}=14`, `libgcc-devel_${platform}=14`];
}

/** @param {string} prefix @param {string[]} packages */
function create(prefix, packages) {
  const installer = findProgram(['micromamba', 'mamba', 'conda']) ?? process.env.MAMBA_EXE ?? process.env.CONDA_EXE;
  if (!installer) throw new SetupError(NO_INSTALLER);
  console.error(`Installing ${packages.join(', ')} into ${prefix}`);
  rmSync(prefix, { recursive: true, force: true });
  const options = ['--yes', '--quiet', '--prefix', prefix, '--override-channels', '--channel', 'conda-forge'];
  const { status } = spawnSync(installer, ['create', ...options, ...packages], { stdio: ['ignore', 2, 2] });
  if (status !== 0) throw new SetupError(`${path.basename(installer)} could not install the packages above.`);
}

/**
 * The folder of an environment that holds `packages`. Its name is their hash, so changing one makes a new environment.
 * @param {string} name @param {string[]} packages
 */
async function environment(name, packages) {
  const key = createHash('sha256').update(packages.join('\n')).digest('hex').slice(0, 12);
  const prefix = path.join(userCache, `${name}-${key}`);
  // Written last, so that an interrupted installation is made again.
  const stamp = path.join(prefix, '.complete');
  if (existsSync(stamp)) return prefix;
  await withLock(`${prefix}.lock`, () => {
    if (existsSync(stamp)) return;
    create(prefix, packages);
    writeFileSync(stamp, '');
  });
  return prefix;
}

/** The environment of environment.yml. */
export const buildEnvironment = () => environment('build', [...declaredPackages(), ...standardLibraryPins()]);

/** clang-format and clang-tidy, apart from the build because Emscripten pins an older clang. */
export const lintEnvironment = () => environment('lint', ['clang-tools=22.1', 'clang-22=22.1']);

/**
 * The path of the real Node that `runtime` simulates.
 * @param {keyof typeof ORACLE_VERSIONS} runtime
 */
export async function oracleNode(runtime) {
  return path.join(await environment(runtime, [`nodejs=${ORACLE_VERSIONS[runtime]}`]), 'bin', 'node');
}
