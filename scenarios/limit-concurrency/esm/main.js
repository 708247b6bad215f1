import { setTimeout as sleep } from 'node:timers/promises';

const waiting = [['A', 400], ['B', 100], ['C', 100]];

async function runner() {
  while (waiting.length > 0) {
    const [name, ms] = waiting.shift();
    console.log(name, 'starts');
    await sleep(ms);
    console.log(name, 'ends');
  }
}

const limit = 2;
const runners = Array.from({ length: limit }, runner);
Promise.all(runners).then(() => console.log('all done'));
