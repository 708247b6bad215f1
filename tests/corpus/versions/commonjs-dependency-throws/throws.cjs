// The round of microtasks in which the entry's failure is reported.
let round = 0;
process.on('uncaughtException', () => console.log('uncaught after round', round));
process.on('unhandledRejection', () => console.log('also unhandled'));
let chain = Promise.resolve();
for (let i = 0; i < 12; i++) chain = chain.then(() => round++);
throw new Error('thrown');
