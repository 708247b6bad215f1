// The ticks of an I/O callback that throws wait for the checkpoint that opens the check phase.
process.on('uncaughtException', (error) => console.log('handler', error.message));
require('fs').stat(__filename, () => {
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
  throw new Error('stat');
});
