requestAnimationFrame(function first() {
  console.log('first');
  requestAnimationFrame(() => console.log('next frame'));
  queueMicrotask(() => console.log('microtask'));
});

const id = requestAnimationFrame(function second() {
  console.log('second');
});

console.log('script');
