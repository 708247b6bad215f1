// Programs that do nothing but schedule and run a number of callbacks.
export const FLOODS = {
  timers: (count) => `let ran = 0;\nfor (let i = 0; i < ${count}; i++) setTimeout(() => ran++, i % 100);`,
  ticks: (count) => `let ran = 0;\nfor (let i = 0; i < ${count}; i++) process.nextTick(() => ran++);`,
  awaits: (count) => `(async () => {\n  for (let i = 0; i < ${count}; i++) await i;\n})();`,
};
