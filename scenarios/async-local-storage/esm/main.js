import { AsyncLocalStorage } from 'node:async_hooks';
import { setTimeout as sleep } from 'node:timers/promises';

const storage = new AsyncLocalStorage();
let current;

async function work(ms) {
  await sleep(ms);
  const stored = storage.getStore();
  console.log(`store ${stored}, variable ${current}`);
}

function handle(id, ms) {
  current = id;
  storage.run(id, () => work(ms));
}

handle('A', 200);
handle('B', 100);
