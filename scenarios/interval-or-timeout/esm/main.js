import { setTimeout as sleep } from 'node:timers/promises';

let checks = 0;

async function check() {
  const number = ++checks;
  if (number === 2) clearInterval(timer);
  console.log('check', number, 'starts');
  await sleep(300);
  console.log('check', number, 'ends');
}

const timer = setInterval(check, 200);
