// A throwing exit listener is an uncaught exception, which emits no second exit.
process.on('exit', (code) => {
  console.log('exit', code);
  throw new Error('from exit');
});
