// What each failed assertion says.
const assert = require('assert');

const long = (middle) => [...Array(12).keys(), middle, ...Array(12).keys()];
const thrower = () => {
  throw Object.assign(new TypeError('bad'), { code: 'E1' });
};
for (const check of [
  () => assert(1 > 2),
  () => assert.ok(0, 'own words'),
  () => assert.equal(1, '2'),
  () => assert.strictEqual(1, 2),
  () => assert.strictEqual('hello world', 'hello there'),
  () => assert.strictEqual(1, 2, 'own words'),
  () => assert.strictEqual({ a: 1 }, { a: 1 }),
  () => assert.notStrictEqual(1, 1),
  () => assert.deepStrictEqual({ a: 1, b: [1, 2] }, { a: '1', b: [1, 2, 3] }),
  () => assert.deepStrictEqual(long('a'), long('b')),
  () => assert.deepStrictEqual(new Map([[{}, new Set([1])]]), new Map([[{}, new Set([1])]])),
  () => assert.deepEqual({ a: 1 }, { a: '1' }),
  () => assert.deepEqual([1], [2]),
  () => assert.notDeepStrictEqual([1], [1]),
  () => assert.strict.equal(null, undefined),
  () => assert.throws(() => {}, TypeError),
  () => assert.throws(thrower, RangeError),
  () => assert.throws(thrower, /good/),
  () => assert.throws(thrower, { code: 'E2', message: /bad/ }),
  () => assert.throws(thrower, () => false),
  () => assert.doesNotThrow(thrower),
  () => assert.match('abc', /d/),
  () => assert.ifError(new Error('late')),
  () => assert.fail(),
]) {
  try {
    check();
    console.log('passed');
  } catch (error) {
    console.log(error.name, error.code, error.operator, error.generatedMessage, error.message);
  }
}
assert.rejects(async () => {}).catch((error) => console.log(error.message));
assert.rejects(Promise.reject(new Error('x')), /x/).then(() => console.log('rejected as expected'));
