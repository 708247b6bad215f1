import { setTimeout as sleep } from 'node:timers/promises';

async function save(name) {
  await sleep(100);
  console.log('saved', name);
}

async function main() {
  const names = ['a', 'b'];
  names.forEach(async function each(name) {
    await save(name);
  });
  console.log('all saved');
}

main();
