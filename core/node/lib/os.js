// https://nodejs.org/docs/latest-v22.x/api/os.html. Every run sees the same small Linux machine.

const { now, process } = binding('process');

const CORES = 4;
const MEMORY = 8 * 2 ** 30;
const UPTIME_AT_START = 3600;

/** In the order of their numbers, from 1. */
const SIGNALS =
  'HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS';

/** @param {[string, number][]} entries */
const table = (entries) => Object.assign(Object.create(null), Object.fromEntries(entries));

const homedir = () => process.env.HOME ?? '/home/user';

module.exports = {
  EOL: '\n',
  devNull: '/dev/null',
  constants: {
    signals: table(SIGNALS.split(' ').map((name, index) => [`SIG${name}`, index + 1])),
    errno: table(
      Object.entries(require('internal/system-error').SYSTEM_ERRORS).map(([code, [errno]]) => [code, -errno]),
    ),
  },
  arch: () => process.arch,
  availableParallelism: () => CORES,
  cpus: () =>
    Array.from({ length: CORES }, () => ({
      model: 'Simulated CPU',
      speed: 3000,
      times: { user: 0, nice: 0, sys: 0, idle: 0, irq: 0 },
    })),
  endianness: () => 'LE',
  freemem: () => MEMORY / 2,
  homedir,
  hostname: () => 'localhost',
  loadavg: () => [0, 0, 0],
  machine: () => 'x86_64',
  networkInterfaces: () => ({
    lo: [
      {
        address: '127.0.0.1',
        netmask: '255.0.0.0',
        family: 'IPv4',
        mac: '00:00:00:00:00:00',
        internal: true,
        cidr: '127.0.0.1/8',
      },
    ],
  }),
  platform: () => process.platform,
  release: () => '6.1.0',
  tmpdir: () => (process.env.TMPDIR || '/tmp').replace(/(?<=.)\/$/, ''),
  totalmem: () => MEMORY,
  type: () => 'Linux',
  uptime: () => UPTIME_AT_START + Math.floor(now() / 10) / 100,
  userInfo: () => ({ __proto__: null, uid: 1000, gid: 1000, username: 'user', homedir: homedir(), shell: '/bin/sh' }),
  version: () => '#1 SMP',
};
