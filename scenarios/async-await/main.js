async function load() {
  console.log('load starts');
  await null;
  console.log('load resumes');
}

console.log('before the call');
load();
Promise.resolve().then(() => console.log('then'));
console.log('after the call');
