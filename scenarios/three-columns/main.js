setTimeout(function timer() {
  console.log('A');
  Promise.resolve().then(() => console.log('B'));
}, 0);

new Promise(function executor(resolve) {
  console.log('C');
  resolve();
}).then(() => console.log('D'));

setTimeout(() => console.log('E'), 0);
queueMicrotask(() => console.log('F'));
console.log('G');
