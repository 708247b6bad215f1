const fs = require('fs');
const calls = [
  () => fs.readFile('a'),
  () => fs.readFile('a', 'utf8'),
  () => fs.writeFile('a', 'b'),
  () => fs.stat('a'),
  () => fs.unlink('a', 'b'),
  () => fs.rename('a', 'b'),
];
for (const call of calls) {
  try {
    call();
  } catch (error) {
    console.log(error.message);
  }
}
fs.promises.open().catch((error) => console.log(error.code));
Promise.resolve().then(() => console.log('first round'));
