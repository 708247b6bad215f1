// What runs first in a child that is Node.

const { process } = binding('process');

/** The runtime calls this. @param {string} setupText @param {number} port The IPC channel, or 0. */
function start(setupText, port) {
  const { argv, execArgv, isEval, ppid, serialization } = JSON.parse(setupText);
  process.argv = [process.execPath, ...argv];
  Object.assign(process, { execArgv: isEval ? [] : execArgv, ppid });
  if (isEval) {
    // `node -e` makes a global of each built-in module.
    const names = [
      'assert',
      'child_process',
      'events',
      'fs',
      'http',
      'net',
      'os',
      'path',
      'readline',
      'stream',
      'util',
    ];
    const loaders = Object.fromEntries(names.map((name) => [name, () => process.getBuiltinModule(name)]));
    require('internal/lazy').defineLazy(globalThis, loaders);
  }
  if (port === 0) return;
  require('internal/child_process/channel').attachToProcess(port, serialization);
  if (process.env.NODE_UNIQUE_ID) require('internal/cluster/child').join();
}

module.exports = { start };
