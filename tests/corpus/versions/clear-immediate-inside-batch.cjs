// An immediate can be cleared by an earlier one of its batch, or by that one's tick where ticks drain in between.
setImmediate(() => {
  clearImmediate(second);
  process.nextTick(() => clearImmediate(third));
});
const second = setImmediate(() => console.log('second'));
const third = setImmediate(() => console.log('third'));
setImmediate(() => console.log('fourth'));
