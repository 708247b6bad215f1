let round = 0;
const values = { value: 1, promise: Promise.resolve(), thenable: { then: (resolve) => resolve() } };
for (const [name, value] of Object.entries(values)) {
  (async () => {
    for await (const item of [value]) console.log(name, 'body', round);
    console.log(name, 'after', round);
  })();
}
let chain = Promise.resolve();
for (let i = 0; i < 20; i++) chain = chain.then(() => round++);
