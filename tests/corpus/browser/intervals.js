// Timers and intervals share their numbers, and either function clears both.
let runs = 0;
const interval = setInterval(() => {
  console.log('interval', ++runs);
  Promise.resolve().then(() => console.log('microtask', runs));
  setTimeout(() => console.log('timeout', runs));
  if (runs === 3) clearTimeout(interval);
}, 0);
const doomed = setTimeout(() => console.log('never'));
setTimeout(() => console.log('ids', interval, doomed), '0');
clearInterval(doomed);
setTimeout(() => console.log('overflow is zero'), 2 ** 31);
setTimeout(() => console.log('not a number'), 'soon');
