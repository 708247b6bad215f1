// process.exit() runs the exit listeners and nothing else, not even `finally` or their microtasks.
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => {
  console.log('exit', code, process.exitCode);
  Promise.resolve().then(() => console.log('then in exit'));
});
process.nextTick(() => console.log('tick'));
try {
  process.exit(3);
} finally {
  console.log('finally');
}
