// Newer V8s close a synchronous iterator when `for await` or `yield*` cannot go on with it.
function* jobs() {
  try {
    yield Promise.resolve('first');
    yield Promise.reject(new Error('second failed'));
  } finally {
    console.log('cleaned up');
  }
}

const withoutThrow = {
  [Symbol.iterator]: () => ({
    next: () => ({ done: false }),
    return: () => (console.log('closed'), {}),
  }),
};

(async () => {
  try {
    for await (const result of jobs()) console.log(result);
  } catch (error) {
    console.log(error.message);
  }

  const outer = (async function* () {
    yield* withoutThrow;
  })();
  await outer.next();
  await outer.throw(new Error('thrown in')).catch((error) => console.log(error.message));
})();
