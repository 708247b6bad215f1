// The round of microtasks in which import() runs a body, and in which it settles. Round 40 stands for "after the loop turned".
const specifiers = ['./leaf.mjs', './leaf.mjs', './deep.mjs', './cycle-a.mjs', './legacy.cjs', './waits.mjs'];
specifiers.push('./throws.mjs', './throws.mjs', './absent.mjs', './needs-absent.mjs', './bad-link.mjs');
specifiers.push('node:path', 'node:path');

for (const specifier of specifiers) {
  await new Promise((resolve) => setTimeout(resolve, 1));
  globalThis.round = globalThis.bodyRound = 0;
  const count = () => ++globalThis.round < 40 && queueMicrotask(count);
  queueMicrotask(count);
  const report = () => console.log(specifier, globalThis.bodyRound, globalThis.round);
  await import(specifier).then(report, report);
}
