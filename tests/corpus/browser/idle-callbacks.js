// Idle callbacks wait for tasks, and run in order with microtasks between them.
requestIdleCallback((deadline) => {
  console.log('idle 1', deadline.didTimeout, deadline.timeRemaining() <= 50);
  queueMicrotask(() => console.log('microtask'));
  requestIdleCallback(() => console.log('idle 3'));
});
cancelIdleCallback(requestIdleCallback(() => console.log('never')));
requestIdleCallback(() => console.log('idle 2'));
setTimeout(() => console.log('timeout'));
