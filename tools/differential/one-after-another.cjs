// node one-after-another.cjs ENTRY…: runs each program as the entry of this process, once the one before has ended.
// Node follows `beforeExit` with a checkpoint and a fresh run of the loop, as it does a real entry. Node 10 runs this too.
const path = require('path');

const entries = process.argv.slice(2);

process.on('beforeExit', () => {
  const entry = entries.shift();
  if (entry === undefined) return;
  process.stdout.write('\0');
  process.removeAllListeners('uncaughtException').removeAllListeners('unhandledRejection');
  process.chdir(path.dirname(entry));
  process.argv[1] = entry;
  // Without work for the loop, there would be no further `beforeExit`.
  setImmediate(() => {});
  require('module').runMain();
});
