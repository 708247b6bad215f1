// kill() only sends a signal. A child may handle it, unless it is too busy to.
const { fork } = require('child_process');
const { once } = require('events');

const mode = process.argv[2];
if (mode) {
  if (mode !== 'plain') {
    process.on('SIGTERM', () => {
      console.log('child cleans up');
      process.exit(0);
    });
  }
  setInterval(() => {}, 1000);
  process.send('ready', () => {
    while (mode === 'busy');
  });
} else {
  (async () => {
    for (const mode of ['plain', 'graceful', 'busy']) {
      const child = fork(__filename, [mode]);
      await once(child, 'message');
      console.log(mode, 'is told to stop');
      child.kill();
      const force = mode === 'busy' && setTimeout(() => child.kill('SIGKILL'), 100);
      console.log(await once(child, 'exit'), child.killed, child.exitCode, child.signalCode);
      clearTimeout(force);
    }
  })();
}
