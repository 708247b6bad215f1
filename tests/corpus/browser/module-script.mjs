// A module is strict, has no `this`, runs after parsing, and does not hold up the loading events with its await.
var local = 1;
console.log(this, window.local, document.readyState, typeof import.meta.url);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
Promise.resolve().then(() => console.log('then'));
await null;
console.log('after await');
await new Promise((resolve) => setTimeout(resolve, 300));
console.log('after the timer', document.readyState);
addEventListener('error', (event) => console.log(event.message));
addEventListener('unhandledrejection', () => console.log('unhandledrejection'));
queueMicrotask(() => console.log('microtask before the throw'));
throw new Error('at the top level');
