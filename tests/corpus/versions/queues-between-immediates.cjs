// Node 10 drains ticks and microtasks only after the whole batch of immediates.
for (const name of ['a', 'b']) {
  setImmediate(() => {
    console.log('immediate', name);
    Promise.resolve().then(() => console.log('then', name));
    process.nextTick(() => console.log('tick', name));
  });
}
