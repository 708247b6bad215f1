const readline = require('readline/promises');

async function ask() {
  const lines = readline.createInterface({ input: process.stdin, output: process.stdout });
  const name = await lines.question('Name?\n');
  const age = await lines.question('Age?\n');
  console.log(name, 'is', age);
  lines.close();
}
ask();
