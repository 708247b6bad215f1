// Hashes, HMACs and derived keys are the true ones, and bad arguments get Node's errors.
const crypto = require('crypto');
const { Readable } = require('stream');

for (const algorithm of ['md5', 'sha1', 'sha224', 'SHA256', 'sha384', 'sha-512']) {
  console.log(crypto.createHash(algorithm).update('é'.repeat(100)).digest('base64'));
  console.log(crypto.createHmac(algorithm, 'key'.repeat(50)).update('text').digest('hex'));
  console.log(crypto.pbkdf2Sync('secret', 'salt', 3, 70, algorithm).toString('base64url'));
}
console.log(crypto.scryptSync('secret', 'salt', 20, { N: 16, r: 2, p: 3 }), crypto.hash('sha1', 'a'));
const used = crypto.createHash('md5');
console.log(used.copy().update('61', 'hex').digest(), used.digest().length);
for (const action of [
  () => used.digest(),
  () => crypto.createHash('none'),
  () => crypto.createHash('md5').update(1),
  () => crypto.createHmac('none', 'key'),
  () => crypto.pbkdf2('a', 'b', 1, 1, () => {}),
  () => crypto.pbkdf2('a', 'b', 1, 1, 'md5'),
  () => crypto.pbkdf2Sync('a', 'b', 0, 1, 'md5'),
  () => crypto.pbkdf2Sync(1, 'b', 1, 1, 'md5'),
  () => crypto.scryptSync('a', 'b', 1, { N: 3 }),
  () => crypto.scryptSync('a', 'b', 1, { N: 2 ** 20 }),
  () => crypto.randomBytes(-1),
  () => crypto.randomInt(3, 3),
  () => crypto.timingSafeEqual(Buffer.alloc(1), Buffer.alloc(2)),
]) {
  try {
    action();
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
}
console.log(/^[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab]/.test(crypto.randomUUID()), crypto.randomInt(5, 6));
crypto.randomBytes(0, () => console.log('nothing to fill: at once'));
crypto.randomInt(1, async (error, value) => {
  console.log('from the cache, by tick', error, value);
  console.log(await globalThis.crypto.subtle.digest('SHA-1', Buffer.from('a')));
  console.log(await Readable.from(['a', 'b']).pipe(crypto.createHash('md5')).setEncoding('hex').toArray());
});
