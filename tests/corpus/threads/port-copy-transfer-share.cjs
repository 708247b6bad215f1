// A message is a structured copy. A buffer is copied, transferred or shared.
const { MessageChannel, receiveMessageOnPort, markAsUntransferable } = require('worker_threads');

const { port1, port2 } = new MessageChannel();
const pass = (value, transfer) => (port1.postMessage(value, transfer), receiveMessageOnPort(port2).message);

class Point {
  x = 1;
  get twice() {
    return this.x * 2;
  }
}
const cyclic = { when: new Date(0), seen: new Map([[1, new Set([2n])]]), point: new Point(), bytes: Buffer.from('hi') };
cyclic.self = cyclic;
console.log(pass(cyclic));

const copied = new Uint8Array([1]);
const moved = new Uint8Array([2]);
const shared = new Uint8Array(new SharedArrayBuffer(1));
const got = pass({ copied, moved, shared }, [moved.buffer]);
copied[0] = shared[0] = 9;
console.log(got, moved.length);
console.log(receiveMessageOnPort(port2));

const other = new MessageChannel();
const kept = new ArrayBuffer(1);
markAsUntransferable(kept);
const attempts = [
  () => pass({ run() {} }),
  () => pass(Symbol('s')),
  () => pass(other.port1),
  () => pass(port1, [port1]),
  () => pass(shared, [shared.buffer]),
  () => pass(moved.buffer, [moved.buffer]),
  () => pass(1, [{}]),
  () => pass(1, 5),
  () => pass(kept, [kept]),
  () => port1.postMessage(),
  () => new MessagePort(),
];
for (const attempt of attempts) {
  try {
    console.log(attempt());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
