// A signal's timeout is a task, whose listeners have microtasks between them.
const signal = AbortSignal.timeout(10);
signal.addEventListener('abort', (event) => {
  console.log(signal.reason.name, signal.reason.message, event.isTrusted);
  queueMicrotask(() => console.log('microtask'));
});
signal.onabort = () => console.log('second listener');
const controller = new AbortController();
AbortSignal.any([signal, controller.signal]).onabort = ({ target }) => console.log('any', target.reason.message);
controller.abort();
setTimeout(() => console.log('done'), 100);
