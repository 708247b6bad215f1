// Node's own functions keep working when a program replaces the globals that they resemble.
const { log } = console;
const { then } = Promise.prototype;
Promise.prototype.then = function (...handlers) {
  log('then was called');
  return then.apply(this, handlers);
};
globalThis.setTimeout = () => log('the fake setTimeout was called');
console.log = () => log('the fake log was called');

(async () => {
  const { signal } = new AbortController();
  log(await require('timers/promises').setTimeout(1, 'slept', { signal }));
  log(await require('stream').Readable.from([1, 2]).map((n) => n * 2).toArray());
})();
