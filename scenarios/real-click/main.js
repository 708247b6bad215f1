const button = document.querySelector('#buy');

button.addEventListener('click', function first() {
  console.log('listener 1');
  queueMicrotask(() => console.log('microtask 1'));
});

button.addEventListener('click', function second() {
  console.log('listener 2');
  queueMicrotask(() => console.log('microtask 2'));
});
