// The queues of a CommonJS entry that threw drain at once, except on Node 10.
process.on('uncaughtException', (error) => console.log('handler', error.message));
setTimeout(() => console.log('timer'), 1);
Promise.resolve().then(() => console.log('then'));
process.nextTick(() => console.log('tick'));
for (const until = Date.now() + 10; Date.now() < until; );
throw new Error('entry');
