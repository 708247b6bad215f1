// readline splits lines across chunks, and a question takes the next one.
const readline = require('readline');
const { PassThrough } = require('stream');

const input = new PassThrough();
const output = { write: (text) => console.log('prompt', text) };
const lines = readline.createInterface({ input, output, crlfDelay: Infinity });
for (const type of ['line', 'pause', 'close']) lines.on(type, (line) => console.log(type, line));
lines.question('name? ', (answer) => console.log('answer', answer));
for (const chunk of ['Ad', 'a\r', '\nsecond\n\nla', 'st']) input.write(chunk);
process.nextTick(() => console.log('tick'));
input.end();

setImmediate(async () => {
  const typed = new PassThrough();
  const asker = require('readline/promises').createInterface({ input: typed, output });
  setImmediate(() => typed.write('42\n'));
  console.log(await asker.question('age? '));
  asker.close();
  await asker.question('again? ').catch((error) => console.log(error.code));
});
