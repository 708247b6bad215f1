const crypto = require('node:crypto');
const fs = require('node:fs/promises');

// A pool of one thread makes the queue easy to follow.
process.env.UV_THREADPOOL_SIZE = 1;

crypto.pbkdf2('pw', 'salt', 200_000, 32, 'sha256', () => {
  console.log('hash');
});

const file = __filename;
fs.readFile(file).then(() => console.log('readFile'));
fs.stat(file).then(() => console.log('stat'));
