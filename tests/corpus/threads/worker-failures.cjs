// What reaches the parent when a worker fails, and what is thrown at once.
const { Worker } = require('worker_threads');

function run(name, ...args) {
  return new Promise((resolve) => {
    const worker = new Worker(...args);
    worker.on('error', (error) => {
      const text = error instanceof Error ? [error.name, error.code, error.message.split("'")[0]] : error;
      console.log(name, 'error', text, error instanceof Error);
    });
    worker.on('exit', (code) => resolve(console.log(name, 'exit', code)));
  });
}

for (const args of [['worker.js'], [42], ['', { eval: true, workerData: () => {} }]]) {
  try {
    new Worker(...args);
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}

const sources = {
  syntax: 'let = = 1',
  rejection: 'Promise.reject(new TypeError("nobody listens"))',
  custom: 'class Oops extends Error { name = "Oops"; code = 42 }; throw new Oops("custom")',
  string: 'throw "just text"',
  object: 'throw { status: 500 }',
  handled: 'process.on("uncaughtException", () => (process.exitCode = 3)); throw new Error("handled")',
  handlerThrows: 'process.on("uncaughtException", () => { throw new Error("second") }); throw new Error("first")',
  chdir: 'process.chdir("..")',
  big: 'process.exit(300)',
};

(async () => {
  await run('missing', './missing.js');
  for (const [name, source] of Object.entries(sources)) await run(name, source, { eval: true });
  new Worker('throw new Error("unheard")', { eval: true });
})();
