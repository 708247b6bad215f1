// A throw in the uncaughtException listener ends the process with code 7 and no exit event.
process.on('exit', (code) => console.log('exit', code));
process.on('uncaughtException', (error) => {
  console.log('handler', error.message);
  throw new Error('again');
});
setImmediate(() => {
  throw new Error('first');
});
