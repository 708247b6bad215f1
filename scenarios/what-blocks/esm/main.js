import crypto from 'node:crypto';
import fs from 'node:fs';

setImmediate(() => console.log('the loop gets a turn'));

fs.readFileSync(import.meta.filename);
console.log('file read');

JSON.parse(`[${'0,'.repeat(50_000)}0]`);
console.log('JSON parsed');

// Each extra letter doubles the work.
/^(a+)+$/.test('aaaaaaaaaaaaaaaa!');
console.log('pattern tried');

crypto.pbkdf2Sync('pw', 'salt', 200_000, 32, 'sha256');
console.log('hash made');
