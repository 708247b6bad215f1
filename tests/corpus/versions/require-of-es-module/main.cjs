// require() loads an ES module since Node 22.
try {
  console.log(Object.keys(require('./values.mjs')));
} catch (error) {
  console.log(error.code);
}
import('./legacy.cjs').then((namespace) => console.log(Object.keys(namespace)));
