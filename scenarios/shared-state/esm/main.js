import { setTimeout as sleep } from 'node:timers/promises';

let balance = 100;

async function withdraw(who, amount) {
  if (balance < amount) return console.log(who, 'refused');
  console.log(who, 'sees', balance);
  await sleep(50); // Asks the bank.
  balance -= amount;
  console.log(who, 'leaves', balance);
}

withdraw('first', 80);
withdraw('second', 80);
