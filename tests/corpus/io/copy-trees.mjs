import fs from 'node:fs';
const show = (error) => console.log(error.name, error.code, error.message.replaceAll(process.cwd(), ''));
fs.mkdirSync('from/inner', { recursive: true });
for (const name of ['a.txt', 'b.log', 'inner/c.txt']) fs.writeFileSync(`from/${name}`, name);
await fs.promises.cp('from', 'to/deep', { recursive: true, filter: (path) => !path.endsWith('.log') });
console.log(fs.readdirSync('to', { recursive: true }).sort());
await fs.promises.cp('from', 'other').catch(show);
await fs.promises.cp('missing', 'other').catch(show);
await fs.promises.cp('from', 'from/inner/again', { recursive: true }).catch(show);
await fs.promises.cp('from/a.txt', 'to/deep/a.txt', { force: false, errorOnExist: true }).catch(show);
try {
  fs.cpSync('from', 'other');
} catch (error) {
  show(error);
}
fs.cp('from/b.log', 'b.log', (error) => console.log(error, fs.readFileSync('b.log', 'utf8')));
