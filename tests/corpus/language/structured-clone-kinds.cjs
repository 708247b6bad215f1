// What structuredClone keeps, flattens, moves and refuses.
class Point {
  x = 1;
  get y() {
    return 2;
  }
}
const bytes = new Uint16Array([1, 2, 3]);
const copy = structuredClone({ point: new Point(), list: [1, , -0, NaN, 2n], map: new Map([[{}, /a/g]]), bytes, part: bytes.subarray(1), box: Object('s') });
console.log(copy, copy.bytes.buffer === copy.part.buffer, copy.bytes.buffer === bytes.buffer);
const error = structuredClone(Object.assign(new RangeError('far', { cause: 1 }), { extra: true }));
console.log(error instanceof RangeError, error.message, error.cause, error.extra);
console.log(structuredClone(bytes, { transfer: [bytes.buffer] }), bytes.length);
for (const value of [Symbol('s'), Promise.resolve(), new WeakMap(), { method() {} }, bytes.buffer]) {
  try {
    structuredClone(value);
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
