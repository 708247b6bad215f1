function scheduleBoth(where) {
  queueMicrotask(() => console.log('microtask', where));
  process.nextTick(() => console.log('tick', where));
}

setImmediate(async function main() {
  scheduleBoth('before await');
  await null;
  scheduleBoth('after await');
});
