// An unhandled rejection ends the process before the next timer of the same batch.
setTimeout(async () => {
  console.log('first');
  throw new Error('rejected');
}, 1);
setTimeout(() => console.log('second'), 1);
process.on('exit', (code) => console.log('exit', code));
