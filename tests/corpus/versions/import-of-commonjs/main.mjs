import './first.cjs';
process.on('unhandledRejection', (reason) => console.log('unhandled', reason));
for (const name of ['second.cjs', 'throws.cjs']) {
  await new Promise(setImmediate);
  let round = 0;
  const report = () => console.log(name, round);
  import(`./${name}`).then(report, report);
  for (; round < 40; round++) await undefined;
}
await import('./imports-thrower.mjs').catch((reason) => console.log('caught', reason));
