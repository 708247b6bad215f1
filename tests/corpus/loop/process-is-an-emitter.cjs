// process is an EventEmitter like any other, and warnings reach it by tick.
console.log(process instanceof require('events'), require('process') === process, global === globalThis);
console.log(String(process), typeof process.pid, process.platform, process.argv.length, process.argv[1] === __filename);
process.once('custom', (value) => console.log('custom', value));
console.log(process.emit('custom', 1), process.emit('custom', 2));

process.on('warning', ({ name, message, code, detail }) => console.log(name, message, code, detail));
process.emitWarning('plain');
process.emitWarning('typed', 'CustomWarning', 'CODE1');
process.emitWarning('detailed', { code: 'CODE2', detail: 'more' });
process.emitWarning(new RangeError('an error'));
Promise.resolve().then(() => console.log('then'));
