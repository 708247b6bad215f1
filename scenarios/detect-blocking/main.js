const hooks = require('node:perf_hooks');
const sleep = require('node:timers/promises').setTimeout;

const delay = hooks.monitorEventLoopDelay({ resolution: 20 });

async function main() {
  delay.enable();
  await sleep(50);

  const until = Date.now() + 200;
  while (Date.now() < until);

  await sleep(50);
  const used = hooks.performance.eventLoopUtilization();
  console.log('delay over 150 ms:', delay.max / 1e6 > 150);
  console.log('mostly busy:', used.utilization > 0.5);
}

main();
