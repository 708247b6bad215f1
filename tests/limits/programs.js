// What the command line and the page are both tried with.

/** V8's flags for so many megabytes in the engine, whose pages are 64 kB, and 256 MB for the rest. */
export const memoryCap = (megabytes) => [`--wasm-max-mem-pages=${megabytes * 16}`, '--max-old-space-size=256'];

// Each of these takes as much of one thing as it is told to, and then prints "done".
const DONE = "console.log('done');";

export const keeping = (megabytes) =>
  `const kept = [];\nfor (let i = 0; i < ${megabytes}; i++) kept.push(new Uint8Array(2 ** 20));\n${DONE}`;
export const printing = (megabytes) =>
  `const line = 'x'.repeat(2 ** 20 - 1);\nfor (let i = 0; i < ${megabytes}; i++) console.log(line);\n${DONE}`;
export const nesting = (depth) => `const a = ${'['.repeat(depth)}${']'.repeat(depth)};\n${DONE}`;
export const recursing = (depth) => `const down = (n) => n && down(n - 1);\ndown(${depth});\n${DONE}`;
export const counting = (turns) => `let x = 0;\nfor (let i = 0; i < ${turns}; i++) x = (x * 31 + i) % 1009;\n${DONE}`;
export const recording = (steps) => `(async () => {\nfor (let i = 0; i < ${steps / 4}; i++) await i;\n${DONE}\n})();`;

export const FLOODS = {
  timers: 'for (;;) setTimeout(() => {}, 1000);',
  promises: 'for (const kept = []; ; ) kept.push(Promise.resolve().then(() => {}));',
  workers: "for (const { Worker } = require('worker_threads'); ; ) new Worker('', { eval: true });",
};
