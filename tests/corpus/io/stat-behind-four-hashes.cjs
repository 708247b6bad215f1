// Four hashes fill the pool. The stat gets the first thread that is free, and is done before the other three are.
const { pbkdf2 } = require('crypto');
const { stat } = require('fs');

let hashes = 0;
for (let count = 0; count < 4; count++) pbkdf2('secret', 'salt', 100_000, 32, 'sha256', () => hashes++);
stat(__filename, () => console.log('hashes before the stat:', hashes));
