// The interview classic: async functions, a promise executor and a timer.
async function first() {
  console.log('first starts');
  await second();
  console.log('first ends');
}
async function second() {
  console.log('second');
}
console.log('script starts');
setTimeout(function () {
  console.log('timeout');
}, 0);
first();
new Promise(function (resolve) {
  console.log('executor');
  resolve();
}).then(function () {
  console.log('then');
});
console.log('script ends');
