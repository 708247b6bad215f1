// Runs programs with the build environment and the npm packages in place.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { buildEnvironment } from './environments.js';
import { root, SetupError, userCache } from './machine.js';

/** How many programs to run at once. */
export const jobs = Number(process.env.LOOPLINE_JOBS ?? availableParallelism());

/** @param {string} file */
const readJson = (file) => JSON.parse(readFileSync(path.join(root, file), 'utf8'));

function packagesAreInstalled() {
  const { packages } = readJson('package-lock.json');
  return Object.keys(packages[''].devDependencies).every((name) => {
    const manifest = `node_modules/${name}/package.json`;
    return (
      existsSync(path.join(root, manifest)) && readJson(manifest).version === packages[`node_modules/${name}`].version
    );
  });
}

export class Toolchain {
  /** Installs whatever is missing. */
  static async prepare() {
    const toolchain = new Toolchain(await buildEnvironment());
    if (!packagesAreInstalled()) {
      // If this is a link, npm would empty the folder that it leads to.
      rmSync(path.join(root, 'node_modules'), { recursive: true, force: true });
      await toolchain.run('npm', ['ci', '--include=dev', '--ignore-scripts']);
    }
    return toolchain;
  }

  /** @param {string} prefix The environment made from environment.yml. */
  constructor(prefix) {
    this.prefix = prefix;
    /** @type {NodeJS.ProcessEnv} */
    this.env = {
      ...process.env,
      CONDA_PREFIX: prefix,
      PATH: [path.join(prefix, 'bin'), path.join(root, 'node_modules/.bin'), process.env.PATH].join(path.delimiter),
      CMAKE_BUILD_PARALLEL_LEVEL: String(jobs),
      CTEST_PARALLEL_LEVEL: String(jobs),
      // With paths made relative to the checkout, another checkout finds the same objects.
      CCACHE_DIR: path.join(userCache, 'ccache'),
      CCACHE_BASEDIR: root,
      CCACHE_NOHASHDIR: '1',
      CCACHE_COMPILERTYPE: 'clang',
      CCACHE_DEPEND: '1',
      CCACHE_PCH_EXTSUM: '1',
      CCACHE_SLOPPINESS: 'pch_defines,time_macros,include_file_mtime,include_file_ctime',
    };
    // A user's own compiler settings are meant for another toolchain.
    for (const name of ['CXXFLAGS', 'CPPFLAGS', 'LDFLAGS', 'EM_CONFIG', 'EM_CACHE']) delete this.env[name];
  }

  /**
   * Runs `command` in the checkout, showing its output, and throws if it fails.
   * @param {string} command @param {string[]} args
   */
  async run(command, args) {
    const child = spawn(command, args, { cwd: root, env: this.env, stdio: ['ignore', 'inherit', 'inherit'] });
    const [status] = await once(child, 'close');
    if (status !== 0) throw new SetupError(`${path.basename(command)} failed.`);
  }

  /**
   * Runs `command` in the checkout and collects its output.
   * @param {string} command @param {string[]} args
   */
  async capture(command, args) {
    const child = spawn(command, args, { cwd: root, env: this.env, stdio: ['ignore', 'pipe', 'pipe'] });
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (output += text));
    const [status] = await once(child, 'close');
    return { ok: status === 0, output };
  }

  /**
   * Configures a preset of CMakePresets.json. This is quick, and repeats the check on which layer includes which.
   * @param {string} preset @param {string[]} overrides
   */
  async configure(preset, overrides = []) {
    const cache = path.join(root, 'build', preset, 'CMakeCache.txt');
    const reusable = existsSync(cache) && readFileSync(cache, 'utf8').includes(`=${this.prefix}\n`);
    const { ok, output } = await this.capture('cmake', [
      '--preset',
      preset,
      ...(reusable ? [] : ['--fresh']),
      ...overrides,
    ]);
    if (!ok) throw new SetupError(output);
  }

  /**
   * Builds what is stale in a preset.
   * @param {string} preset @param {string[]} overrides
   */
  async build(preset, overrides = []) {
    await this.configure(preset, overrides);
    await this.run('cmake', ['--build', '--preset', preset, ...(process.stdout.isTTY ? [] : ['--', '--quiet'])]);
  }
}

/**
 * Runs a script's body, showing a SetupError as its message alone.
 * @param {(toolchain: Toolchain) => Promise<unknown>} body
 */
export async function withToolchain(body) {
  try {
    await body(await Toolchain.prepare());
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
