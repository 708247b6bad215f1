// An exit listener can change the code even of a fatal error.
process.on('exit', (code) => {
  console.log('exit', code);
  process.exitCode = 4;
  Promise.resolve().then(() => console.log('then'));
});
throw new Error('fatal');
