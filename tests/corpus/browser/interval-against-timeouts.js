// An interval keeps its beat among timeouts, and can be cleared from a microtask.
let beats = 0;
const id = setInterval(async () => {
  console.log('beat', ++beats);
  await null;
  if (beats === 3) clearInterval(id);
}, 200);
setTimeout(() => console.log('between the first and the second'), 300);
setTimeout(() => console.log('after the last'), 900);
