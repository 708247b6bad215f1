// An interval that throws stops on Node 10, and goes on since.
process.on('uncaughtException', (error) => console.log('handler', error.message));
let runs = 0;
const interval = setInterval(() => {
  if (++runs === 3) clearInterval(interval);
  throw new Error(`run ${runs}`);
}, 5);
