// Streams are subclassed with class, and with util.inherits; cork gathers writes for _writev.
const { Duplex, Readable, Stream, Writable } = require('stream');
const { inherits } = require('util');

class Counter extends Readable {
  #next = 0;
  _read() {
    this.push(this.#next < 3 ? `${this.#next++}` : null);
  }
}
function Printer() {
  Writable.call(this, { decodeStrings: false });
}
inherits(Printer, Writable);
Printer.prototype._write = (chunk, encoding, done) => (console.log('write', chunk, encoding), done());
Printer.prototype._writev = (writes, done) => (console.log('writev', writes.map(({ chunk }) => chunk)), done());

const printer = new Printer();
printer.cork();
printer.write('a');
printer.write('b');
process.nextTick(() => printer.uncork());
new Counter().pipe(printer).on('finish', () => console.log('finish', printer.writableEnded, printer.destroyed));
console.log(printer instanceof Stream, new Duplex() instanceof Writable, Readable({}).readableHighWaterMark);
new Readable().on('error', (error) => console.log(error.code, error.message)).resume();
