// Programs that start themselves as a worker or a child.

/** Runs `main`, in which `start()` gives a worker that runs `inWorker`. */
export const withWorker = (main, inWorker, data = 'undefined') => `
  const { Worker, isMainThread, parentPort, workerData } = require('worker_threads');
  if (isMainThread) { const data = ${data}; const start = () => new Worker(__filename, { workerData: data }); ${main} }
  else { ${inWorker} }`;

/** Runs `main`, in which `start(name, stdout)` gives a child that runs `inChild` and knows its `name`. */
export const withChild = (main, inChild) => `
  const fs = require('fs');
  const name = process.argv[2];
  const start = (name, stdout = 'ignore') =>
    require('child_process').spawn(process.execPath, [__filename, name], { stdio: ['ignore', stdout, 'ignore'] });
  if (!name) { ${main} }
  else { ${inChild} }`;
