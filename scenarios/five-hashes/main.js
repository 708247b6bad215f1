const crypto = require('node:crypto');

function hash(rounds, done) {
  crypto.pbkdf2('pw', 'salt', rounds, 32, 'sha256', done);
}

let finished = 0;
for (let i = 0; i < 4; i++) {
  hash(200_000, function slow() {
    finished++;
  });
}

hash(1, function quick() {
  console.log('quick hash had to wait:', finished > 0);
});

console.log('five hashes requested');
