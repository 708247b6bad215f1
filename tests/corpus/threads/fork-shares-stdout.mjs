// A forked child prints by itself, even while its parent is busy, and after its parent has gone.
import { fork } from 'node:child_process';
import { fileURLToPath } from 'node:url';

if (process.send) {
  process.on('message', (message) => {
    console.log('child got', message, message.seen instanceof Set);
    setTimeout(() => console.log('child outlives its parent'), 700);
  });
  process.send('ready');
} else {
  const child = fork(fileURLToPath(import.meta.url), { serialization: 'advanced' });
  child.on('message', () => {
    child.send({ seen: new Set([1n]) });
    const end = Date.now() + 300;
    while (Date.now() < end);
    console.log('parent is free again');
    process.exit(6);
  });
}
