// Array.fromAsync closes its iterator and awaits that before it rejects, whatever it was that failed.
function* letters() {
  try {
    yield 'a';
    yield Promise.reject(new Error('a rejected item'));
  } finally {
    console.log('  generator closed');
  }
}

const closable = (next) => ({
  [Symbol.asyncIterator]: () => ({ next, return: () => console.log('  iterator closed') }),
});

const cases = {
  array: () => Array.fromAsync([1, Promise.reject(new Error('a rejected item'))]),
  generator: () => Array.fromAsync(letters()),
  'async generator': () =>
    Array.fromAsync(
      (async function* () {
        yield await Promise.reject(new Error('a throw'));
      })(),
    ),
  'bad result': () => Array.fromAsync(closable(() => 1)),
  'bad mapping': () => Array.fromAsync(letters(), (letter) => letter.call()),
  'array-like': () => Array.fromAsync({ length: 1, 0: Promise.reject(new Error('a rejected item')) }),
};

(async () => {
  for (const [name, start] of Object.entries(cases)) {
    await new Promise(setImmediate);
    console.log(name);
    let round = 0;
    const count = () => void (++round < 20 && Promise.resolve().then(count));
    Promise.resolve().then(count);
    start().catch((error) => console.log(`  round ${round}: ${error.message}`));
  }
})();
