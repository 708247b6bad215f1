// A handler that comes in a microtask is in time. Listeners of the event have microtasks between them.
addEventListener('unhandledrejection', (event) => {
  console.log('unhandled', event.reason);
  queueMicrotask(() => console.log('microtask of', event.reason));
});
window.onunhandledrejection = (event) => console.log('handler', event.reason, event.promise instanceof Promise);
(async () => {
  throw 'async';
})();
Promise.reject('passed on').then(() => {}).finally(() => console.log('finally'));
const saved = Promise.reject('saved');
queueMicrotask(() => saved.catch(console.log));
Promise.all([Promise.reject('first of all'), Promise.reject('second of all')]);
