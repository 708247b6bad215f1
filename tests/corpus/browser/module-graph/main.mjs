// Imports run first, with no microtask between modules; import() takes a task.
import { value } from './static.mjs';
console.log('main', value);
Promise.resolve().then(() => console.log('microtask of main'));
const late = await import('./dynamic.mjs');
console.log('imported', late.default);
await import('./missing.mjs').catch((error) => console.log(error.name));
await import('lodash').catch((error) => console.log(error.name, error.message));
import('./static.mjs').then(() => console.log('imported again'));
let chain = Promise.resolve();
for (let turn = 1; turn <= 5; turn++) chain = chain.then(() => console.log('turn', turn));
