// The round of microtasks in which each step runs when asynchronous iteration is cut short or meets a rejection.
let round = 0;
const log = (text) => console.log(`  ${round}: ${text}`);
const report = (promise) =>
  promise.then(
    (result) => log(`gives ${JSON.stringify(result)}`),
    (error) => log(`fails with ${error.message || error}`),
  );

/** An endless iterator that tells which of its methods is called. */
function watched(symbol, makeValue, methods = ['next', 'throw', 'return']) {
  const iterator = { [symbol]: () => iterator };
  for (const name of methods) {
    iterator[name] = (argument) => {
      log(`${name}(${argument})`);
      return { done: false, value: makeValue() };
    };
  }
  return iterator;
}

async function* delegate(iterator) {
  yield* iterator;
}

const rejected = () => {
  const promise = Promise.reject('no');
  promise.catch(() => {});
  return promise;
};

const cases = {
  'return before the start'() {
    report(delegate([]).return(Promise.resolve(1)));
  },
  'return of a rejection after the end'() {
    const generator = delegate([]);
    generator.next();
    report(generator.return(rejected()));
  },
  'return of a rejection during yield*'() {
    const generator = delegate(watched(Symbol.asyncIterator, () => 1));
    generator.next();
    report(generator.return(rejected()));
  },
  'yield* of a rejected value'() {
    const values = [rejected(), 2];
    report(delegate(watched(Symbol.asyncIterator, () => values.shift())).next());
  },
};

(async () => {
  for (const [name, start] of Object.entries(cases)) {
    await new Promise(setImmediate);
    console.log(name);
    round = 0;
    const count = () => void (++round < 20 && Promise.resolve().then(count));
    Promise.resolve().then(count);
    start();
  }
})();
