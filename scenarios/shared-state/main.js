const askBank = () => new Promise((r) => setTimeout(r, 50));
let balance = 100;

async function withdraw(who, amount) {
  if (balance < amount) return console.log(who, 'refused');
  console.log(who, 'sees', balance);
  await askBank();
  balance -= amount;
  console.log(who, 'leaves', balance);
}

withdraw('first', 80);
withdraw('second', 80);
