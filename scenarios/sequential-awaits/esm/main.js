import { setTimeout as sleep } from 'node:timers/promises';

async function load([name, ms]) {
  console.log(name, 'starts');
  await sleep(ms);
  console.log(name, 'ends');
}

async function main() {
  const jobs = [['slow', 200], ['quick', 100]];
  for (const job of jobs) await load(job);
  console.log('all done');
}

main();
