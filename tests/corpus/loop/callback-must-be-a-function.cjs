// Each way of scheduling checks its callback at once.
for (const schedule of [setTimeout, setInterval, setImmediate, process.nextTick, queueMicrotask]) {
  for (const callback of [undefined, 'code()', Promise.resolve()]) {
    try {
      schedule(callback);
    } catch (error) {
      console.log(error.name, error.code, error.message);
    }
  }
}
