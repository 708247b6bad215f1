// process.stdout writes at once, calls back by tick, and console.log goes through a patched write.
process.stdout.write('no newline, ', () => console.log('write callback'));
process.stdout.write(Buffer.from('bytes\n'));
Promise.resolve().then(() => console.log('promise'));
process.nextTick(() => console.log('tick'));

const { write } = process.stdout;
process.stdout.write = (text) => write.call(process.stdout, `> ${text}`);
console.log('patched', { a: 1 });
console.group('group');
console.log(1);
console.groupEnd();
process.stdout.write = write;
require('stream').Readable.from(['piped', '\n']).pipe(process.stdout);
setImmediate(() => console.log('still open', process.stdout.writable, process.stdout.isTTY));
