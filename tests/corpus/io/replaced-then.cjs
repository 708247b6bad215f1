// Some of `fs.promises` calls a `Promise.prototype.then` that the program has replaced.
const fs = require('fs').promises;

const { then } = Promise.prototype;
let calls = 0;
Promise.prototype.then = function (...handlers) {
  calls++;
  return then.apply(this, handlers);
};

let handle;
const operations = {
  writeFile: () => fs.writeFile('data', 'text'),
  appendFile: () => fs.appendFile('data', 'more'),
  readFile: () => fs.readFile('data'),
  'readFile of nothing': () => fs.readFile('missing'),
  'readFile of a directory': () => fs.readFile('.'),
  truncate: () => fs.truncate('data', 2),
  stat: () => fs.stat('data'),
  open: async () => (handle = await fs.open('data', 'r+')),
  'handle.readFile': () => handle.readFile(),
  'handle.writeFile': () => handle.writeFile('text'),
  'handle.close': () => handle.close(),
  unlink: () => fs.unlink('data'),
};

(async () => {
  for (const [name, operation] of Object.entries(operations)) {
    calls = 0;
    const pending = operation();
    let failure = '';
    try {
      await pending;
    } catch (error) {
      failure = error.code;
    }
    console.log(name, calls, failure);
  }
})();
