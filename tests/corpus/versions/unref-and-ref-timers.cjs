// An unref'd timer fires only while something else keeps the loop alive.
setTimeout(() => console.log('carried along'), 10).unref();
setTimeout(() => console.log('ref again'), 80)
  .unref()
  .ref();
setTimeout(() => console.log('never'), 400).unref();
setInterval(() => console.log('never either'), 400).unref();
