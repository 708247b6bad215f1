// A throw in an ES-module entry is a rejection, which takes some rounds of microtasks to surface and precedes its ticks.
process.on('uncaughtException', (error, origin) => console.log(origin, error.message, 'in round', round));
let round = 0;
const count = () => ++round < 10 && queueMicrotask(count);
queueMicrotask(count);
process.nextTick(() => console.log('tick'));
throw new Error('entry');
