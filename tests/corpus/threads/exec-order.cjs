// A child's callback comes after the ticks, promises and immediates beside it, and the quicker child first.
const { exec, spawn } = require('child_process');

exec('sleep 0.5 && echo slow', (error, stdout) => console.log(error, stdout.trim()));
const quick = spawn('echo quick | cat', { shell: true });
quick.stdout.setEncoding('utf8').on('data', (text) => setTimeout(() => console.log(text.trim()), 30));
quick.on('spawn', () => console.log('spawn'));
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
queueMicrotask(() => console.log('microtask'));
