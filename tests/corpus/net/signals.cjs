// A signal's listener runs at the end of poll. Without one, the signal's default action applies.
const fs = require('fs');

process.once('SIGINT', (name, number) => {
  console.log(name, number, process.listenerCount('SIGINT'));
  process.nextTick(() => console.log('tick'));
  process.kill(process.pid, 'SIGUSR2');
  process.kill(process.pid, 'SIGWINCH');
  setImmediate(() => console.log('second immediate'));
});
process.on('SIGUSR2', (name) => {
  console.log(name);
  clearTimeout(alive);
  process.exitCode = 3;
});
process.on('exit', (code) => console.log('exit', code));
const alive = setTimeout(() => {}, 5000);

console.log(process.kill(process.pid, 0), process.kill(process.pid, 'SIGINT'));
setImmediate(() => console.log('immediate'));
Promise.resolve().then(() => console.log('promise', fs.existsSync(__filename)));
for (const attempt of [() => process.kill(process.pid, 'SIGNOPE'), () => process.on('SIGKILL', () => {}), () => process.kill()]) {
  try {
    attempt();
  } catch (error) {
    console.log(error.code, error.message);
  }
}
