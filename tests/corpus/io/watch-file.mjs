import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
fs.writeFileSync('a.txt', '1');
const watcher = fs.watch('a.txt', (type, name) => console.log(type, name));
fs.writeFileSync('a.txt', '22');
setImmediate(() => console.log('immediate'));
await sleep(100);
fs.unlinkSync('a.txt');
await sleep(100);
watcher.close();

const controller = new AbortController();
setTimeout(() => fs.writeFileSync('b.txt', 'x'), 50);
try {
  for await (const event of fs.promises.watch('.', { signal: controller.signal })) {
    console.log(event);
    if (event.eventType === 'change') setTimeout(() => controller.abort(), 50);
  }
} catch (error) {
  console.log(error.name);
}

fs.watchFile('b.txt', { interval: 20 }, (current, previous) => {
  console.log(previous.size, 'to', current.size);
  fs.unwatchFile('b.txt');
});
setTimeout(() => fs.appendFileSync('b.txt', 'yz'), 300);
