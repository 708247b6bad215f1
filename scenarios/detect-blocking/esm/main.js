import hooks from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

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
