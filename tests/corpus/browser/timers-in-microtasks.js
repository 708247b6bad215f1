// Timers and promises that start each other, with delays far apart.
const sleep = (ms, value) => new Promise((resolve) => setTimeout(resolve, ms, value));
setTimeout(() => {
  console.log('timer 1');
  Promise.resolve().then(() => {
    console.log('promise 1');
    setTimeout(() => console.log('timer 3'));
  });
});
Promise.resolve().then(() => {
  console.log('promise 2');
  setTimeout(() => console.log('timer 2'), null);
});
[300, 100, 200].forEach(async (ms) => console.log(await sleep(ms, ms)));
Promise.race([sleep(500, 'slow'), sleep(400, 'fast')]).then(console.log);
Promise.allSettled([sleep(1), Promise.reject(1)]).then(() => {});
const first = setTimeout(() => {});
console.log(typeof first, setTimeout(() => {}) - first, clearTimeout(), setTimeout.call(window, () => {}) > 0);
