const ready = Promise.resolve();

async function plain() {
  return ready;
}

async function awaited() {
  return await ready;
}

plain().then(() => console.log('return'));
awaited().then(() => console.log('return await'));

// A ruler: one line for each round of microtasks.
ready
  .then(() => console.log('round 1'))
  .then(() => console.log('round 2'))
  .then(() => console.log('round 3'));
