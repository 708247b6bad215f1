// Microtasks run after each frame callback, and a timer set in a frame waits for all of the frame's callbacks.
requestAnimationFrame((time) => {
  console.log('first', typeof time);
  setTimeout(() => console.log('timeout'));
  Promise.resolve().then(() => console.log('microtask'));
  cancelAnimationFrame(third);
});
requestAnimationFrame(async () => {
  console.log('second');
  await null;
  console.log('second resumes');
});
const third = requestAnimationFrame(() => console.log('never'));
console.log(third);
