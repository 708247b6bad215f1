// The first line and the properties that console.log shows for an error with a real stack.
const { inspect } = require('util');
const show = (value) => console.log(inspect(value).replace(/\n +(at .*?|\.\.\. \d+ lines.*?)( \{|,)?$/gm, '$2'));

class Plain extends Error {}
class ValidationError extends Error {}
class Named extends Error {
  constructor(message) {
    super(message);
    this.name = 'Named';
    this.status = 400;
  }
}
show(new Plain('a'));
show(new ValidationError('b'));
show(new Named('c'));
show(new Error('outer', { cause: new TypeError('inner') }));
show(AbortSignal.abort().reason);
for (const action of [() => Buffer.alloc('1'), () => require('fs').readFileSync('missing'), () => new URL('x'), () => require('assert').equal(1, 2)]) {
  try {
    action();
  } catch (error) {
    show(error);
  }
}
require('timers/promises').setTimeout(1, 1, { signal: AbortSignal.abort('why') }).catch(show);
