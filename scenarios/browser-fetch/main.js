async function load() {
  const response = await fetch('/user');
  console.log('status', response.status);
  console.log('body:', await response.text());
}

load().catch(() => console.log('failed'));

setTimeout(() => console.log('timeout'), 20);
Promise.resolve().then(() => console.log('microtask'));
