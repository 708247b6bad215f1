// A handler that a timer adds comes before the report, if that timer was queued first.
addEventListener('unhandledrejection', (event) => console.log('unhandled', event.reason));
addEventListener('rejectionhandled', (event) => console.log('handled', event.reason, event.cancelable));
const first = Promise.reject('first');
const second = Promise.reject('second');
setTimeout(() => first.catch(() => console.log('caught first')));
setTimeout(() => second.catch(() => console.log('caught second')), 200);
