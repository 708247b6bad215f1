// What the error event says for each kind of thrown value, and a listener that throws itself.
addEventListener('error', (event) => {
  console.log(JSON.stringify(event.message), typeof event.error);
  event.preventDefault();
  if (event.error === 42) throw new Error('not reported again');
});
class Custom extends Error {
  name = 'Custom';
}
for (const value of [42, undefined, null, 'text', new Custom('mine'), new RangeError(), [1, 2], { toString: () => 'own' }]) {
  setTimeout(() => {
    throw value;
  });
}
setTimeout(() => JSON.parse('{'));
setTimeout(() => AbortSignal.abort().throwIfAborted());
setTimeout(() => setImmediate(() => {}));
