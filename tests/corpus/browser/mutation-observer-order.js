// Observers share one microtask, in the order in which they were made. A change in a callback queues another.
const text = document.createTextNode('0');
const first = new MutationObserver((records, self) => {
  console.log('first', records.length, self === first, text.data);
  queueMicrotask(() => console.log('microtask of first'));
  if (text.data === '2') text.data = 3;
});
const second = new MutationObserver((records) => console.log('second', records.length));
second.observe(text, { characterData: true });
first.observe(text, { characterData: true });
text.data = 1;
Promise.resolve().then(() => console.log('then'));
text.data = 2;
setTimeout(() => console.log('timeout'));
