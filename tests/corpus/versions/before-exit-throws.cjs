// A handled throw in a beforeExit listener revives the loop, through the immediate that Node queues.
let rounds = 0;
process.on('uncaughtException', (error) => console.log('handler', error.message));
process.on('beforeExit', () => {
  console.log('beforeExit', ++rounds);
  if (rounds < 3) throw new Error(`round ${rounds}`);
});
