async function outer() {
  console.log('outer starts');
  await inner();
  console.log('outer ends');
}

async function inner() {
  console.log('inner');
}

setTimeout(() => console.log('timeout'), 0);
outer();
new Promise(function executor(resolve) {
  console.log('executor');
  resolve();
}).then(() => console.log('then'));
console.log('script ends');
