// An uncaught error ends its callback and nothing else. The error event comes before the microtasks.
window.onerror = (message, source, line, column, error) => {
  console.log('onerror', message, line, error instanceof Error);
  queueMicrotask(() => console.log('microtask of onerror'));
};
addEventListener('error', (event) => console.log('listener', event.message, event.cancelable, event.constructor.name));
setTimeout(() => {
  Promise.resolve().then(() => console.log('microtask before the throw'));
  throw new TypeError('in a timer');
});
setTimeout(() => {
  queueMicrotask(() => {
    throw 'a string';
  });
  queueMicrotask(() => console.log('next microtask'));
});
setTimeout(() => {
  inner.addEventListener('click', () => missing());
  inner.addEventListener('click', () => console.log('second listener'));
  try {
    inner.click();
    console.log('click did not throw');
  } catch {
    console.log('never');
  }
  reportError({ code: 7 });
  reportError(new (class Custom extends Error {})('subclass'));
});
null.property;
console.log('never');
