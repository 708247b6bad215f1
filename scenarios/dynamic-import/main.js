setImmediate(() => console.log('immediate'));

import('./lazy.mjs').then(function onLoad({ answer }) {
  console.log('imported', answer);
});

Promise.resolve().then(() => console.log('promise'));
console.log('end of script');
