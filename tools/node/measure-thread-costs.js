// Prints the processor time that the Node running this script takes for the slow operations in
// core/node/threads/costs.hpp, in microseconds. Unlike elapsed time, that hardly depends on the machine's load.
import { execFileSync } from 'node:child_process';

const RUNS = 7;

const USED = 'const used = () => { const { user, system } = process.threadCpuUsage(); return user + system; };';

const PROBE = `${USED}
  const { Worker } = require('worker_threads');
  const { spawn, execFileSync } = require('child_process');
  const laps = {};
  const lap = (name, action) => {
    const before = used();
    const result = action();
    laps[name] = used() - before;
    return result;
  };
  process.stdout;
  const source = ${JSON.stringify(`${USED} require('worker_threads').parentPort.postMessage(used())`)};
  lap('first worker', () => new Worker(source, { eval: true })).on('message', (time) => (laps['worker start'] = time));
  lap('worker', () => new Worker('', { eval: true }));
  lap('first spawn', () => spawn('true'));
  lap('spawn', () => spawn('true'));
  laps['node start'] = Number(execFileSync(process.execPath, ['-p', ${JSON.stringify(`${USED} used()`)}]));
  process.on('exit', () => console.log(JSON.stringify(laps)));`;

/** @type {Record<string, number>[]} */
const runs = Array.from({ length: RUNS }, () =>
  JSON.parse(execFileSync(process.execPath, ['-e', PROBE], { encoding: 'utf8', env: { PATH: process.env.PATH } })),
);
for (const name of Object.keys(runs[0])) {
  const times = runs.map((run) => run[name]).sort((a, b) => a - b);
  console.log(`${name}: median ${times[RUNS >> 1]}, from ${times[0]} to ${times[RUNS - 1]}`);
}
