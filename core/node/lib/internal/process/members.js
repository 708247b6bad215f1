// The members of `process` that have no bearing on order. They describe one fixed Linux machine.

const { idleTime, now, process, setCaptureCallback, setCwd } = binding('process');
const profile = binding('profile');

const MEBIBYTE = 1024 * 1024;
const USER_ID = 1000;

/** `process.env`, which turns whatever it is given into a string. @param {Record<string, string>} variables */
function createEnv(variables) {
  return new Proxy(variables, {
    set: (target, name, value) => Reflect.set(target, name, `${value}`),
  });
}

/** @param {string} directory */
function chdir(directory) {
  require('internal/validators').validateString(directory, 'directory');
  const { isDirectory, isFile, realPath, resolvePath } = binding('modules');
  const path = resolvePath(process.cwd(), directory);
  if (isDirectory(path)) return setCwd(realPath(path));
  const call = { syscall: 'chdir', path: process.cwd(), dest: directory };
  throw require('internal/system-error').systemError(isFile(path) ? 'ENOTDIR' : 'ENOENT', call);
}

/** @param {{ user: number, system: number }} [previous] */
function cpuUsage(previous) {
  return { user: Math.round((now() - idleTime()) * 1000) - (previous?.user ?? 0), system: 0 };
}

let memoryReadings = 0;

/** Nominal figures, those of a small script. They grow with each reading, by an amount that the system picks. */
function memoryUsage() {
  const growth = ++memoryReadings * (4096 + (binding('host').systemPick() % 16) * MEBIBYTE);
  return {
    rss: 40 * MEBIBYTE + growth,
    heapTotal: 6 * MEBIBYTE + growth,
    heapUsed: 4 * MEBIBYTE + growth,
    external: MEBIBYTE,
    arrayBuffers: 10515,
  };
}
memoryUsage.rss = () => memoryUsage().rss;

function resourceUsage() {
  const counters =
    'sharedMemorySize unsharedDataSize unsharedStackSize minorPageFault majorPageFault swappedOut fsRead fsWrite ipcSent ipcReceived signalsCount voluntaryContextSwitches involuntaryContextSwitches';
  return {
    userCPUTime: cpuUsage().user,
    systemCPUTime: 0,
    maxRSS: memoryUsage().rss / 1024,
    ...Object.fromEntries(counters.split(' ').map((name) => [name, 0])),
  };
}

/** A variable that is set already keeps its value. @param {unknown} [path] */
function loadEnvFile(path = '.env') {
  const variables = require('internal/util/parse-env').parseEnv(require('fs').readFileSync(path, 'utf8'));
  for (const [name, value] of Object.entries(variables)) process.env[name] ??= value;
}

let hasCaptureCallback = false;

/** @param {Function | null} callback */
function setUncaughtExceptionCaptureCallback(callback) {
  if (callback !== null && typeof callback !== 'function') {
    require('internal/validators').fail('ERR_INVALID_ARG_TYPE', 'fn', ['Function', 'null'], callback);
  }
  if (callback !== null && hasCaptureCallback) {
    const message = '`process.setupUncaughtExceptionCapture()` was called while a capture callback was already active';
    throw require('internal/errors').errorWithCode(Error, 'ERR_UNCAUGHT_EXCEPTION_CAPTURE_ALREADY_SET', message);
  }
  hasCaptureCallback = callback !== null;
  setCaptureCallback(callback);
}

/** @param {string} name */
function getBuiltinModule(name) {
  require('internal/validators').validateString(name, 'id');
  const { createRequire, isBuiltin } = binding('modules');
  return isBuiltin(name) ? createRequire(process.argv[1])(name) : undefined;
}

const members = {
  title: 'node',
  version: `v${profile.version}`,
  versions: { node: profile.version, uv: profile.libuvVersion, v8: profile.v8Version },
  release: { name: 'node' },
  arch: 'x64',
  platform: 'linux',
  argv0: 'node',
  execPath: process.argv[0],
  /** @type {string[]} */
  execArgv: [],
  ppid: process.pid - 1,
  debugPort: 9229,
  /** @type {null} */
  domain: null,
  sourceMapsEnabled: false,
  features: { inspector: false, debug: false, uv: true, ipv6: true, tls: false },
  chdir,
  cpuUsage,
  memoryUsage,
  resourceUsage,
  loadEnvFile,
  getBuiltinModule,
  setUncaughtExceptionCaptureCallback,
  hasUncaughtExceptionCaptureCallback: () => hasCaptureCallback,
  getuid: () => USER_ID,
  geteuid: () => USER_ID,
  getgid: () => USER_ID,
  getegid: () => USER_ID,
  umask: () => 0o022,
  /** @param {number} pid @param {string | number} [signal] */
  kill: (pid, signal) => require('internal/process/signals').kill(pid, signal),
  get stdin() {
    return require('internal/process/stdin');
  },
  /** @param {unknown[]} values */
  _rawDebug: (...values) => binding('console').write(2, `${require('internal/format').format(...values)}\n`),
};

module.exports = { createEnv, members };
