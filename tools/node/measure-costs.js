// Prints what the Node running this script takes for the operations in core/sim/costs.hpp, in microseconds.
// Each probe runs in fresh processes, since a first use costs far more than a later one. Use an idle machine.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

const RUNS = 15;
const MODULES = [
  'assert',
  'child_process',
  'crypto',
  'dns',
  'fs/promises',
  'http',
  'net',
  'perf_hooks',
  'readline',
  'stream',
  'timers/promises',
  'worker_threads',
  'zlib',
];

/** `lap(name)` reports the time since the previous lap. */
const PRELUDE = `
  const fs = require('fs');
  const laps = {};
  let last = (process.hrtime(), process.hrtime());
  const lap = (name) => {
    const [seconds, nanoseconds] = process.hrtime(last);
    laps[name] = seconds * 1e6 + nanoseconds / 1e3;
    last = process.hrtime();
  };
  process.on('exit', () => fs.writeFileSync('laps.json', JSON.stringify(laps)));
  const nothing = () => {};
  lap('start');`;

/** A probe of three requests to a server in the same process. @param {string} name @param {string} request */
const withServer = (name, request) => `
  const server = require('http').createServer((req, res) => res.end('x')).listen(0, '127.0.0.1', async () => {
    const url = 'http://127.0.0.1:' + server.address().port;
    lap('listen');
    for (const count of ['first', 'second', 'third']) await ${request}, lap(count + ' ${name}');
    server.close();
  });`;

const PROBES = [
  `console.log('a'); lap('first output'); console.log('b'); lap('output'); console.log(1); lap('first format');`,
  `setTimeout(() => lap('a 10 ms timer'), 10); lap('first timer'); setTimeout(nothing, 10); lap('timer');`,
  `setImmediate(() => { lap('loop start'); setImmediate(() => lap('loop turn')); }); lap('first immediate');`,
  `process.nextTick(nothing); lap('first tick'); process.nextTick(nothing); lap('tick');`,
  `fs.stat('.', () => { lap('first trip'); fs.stat('.', () => lap('file trip')); }); lap('first pool request');`,
  `fs.statSync('.'); lap('first synchronous call'); fs.statSync('.'); lap('synchronous file call');`,
  `require('./empty.cjs'); lap('module file'); import('./empty.cjs').then(() => lap('first import'));`,
  withServer('http.get', `new Promise((done) => require('http').get(url, (res) => res.resume().on('end', done)))`),
  withServer('fetch', `fetch(url).then((response) => response.text())`),
  ...MODULES.map((name) => `require('${name}'); lap('require ${name}');`),
];

const cwd = mkdtempSync(path.join(tmpdir(), 'loopline-costs-'));
const output = openSync(path.join(cwd, 'output.txt'), 'w');
writeFileSync(path.join(cwd, 'empty.cjs'), '');

/** @type {Record<string, number[]>} */
const samples = {};
for (const probe of PROBES) {
  writeFileSync(path.join(cwd, 'probe.cjs'), PRELUDE + probe);
  for (let run = 0; run < RUNS; run++) {
    execFileSync(process.execPath, ['probe.cjs'], { cwd, stdio: ['ignore', output, 'inherit'] });
    const laps = JSON.parse(readFileSync(path.join(cwd, 'laps.json'), 'utf8'));
    for (const [name, time] of Object.entries(laps)) (samples[name] ??= []).push(Math.round(time));
  }
}
rmSync(cwd, { recursive: true });

/** @param {number[]} times */
function summarize(times) {
  times.sort((a, b) => a - b);
  return { least: times[0], median: times[times.length >> 1], most: times[times.length - 1] };
}
console.table(Object.fromEntries(Object.entries(samples).map(([name, times]) => [name, summarize(times)])));
