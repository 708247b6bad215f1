// When the error of a module is reported, among the microtasks that it queued.
addEventListener('error', (event) => console.log(event.message));
let chain = Promise.resolve();
for (let turn = 1; turn <= 4; turn++) chain = chain.then(() => console.log('turn', turn));
setTimeout(() => console.log('timeout'));
throw new Error('at once');
