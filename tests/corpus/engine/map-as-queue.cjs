// A Map that drops its oldest entry finds the next one at once, and iterators that were left behind still go on rightly.
const cache = new Map(Array.from({ length: 20 }, (_, key) => [key, key]));
const early = cache.keys();
early.next();

for (let key = 20; key < 3000; key++) {
  cache.delete(cache.keys().next().value);
  cache.set(key, key);
  if (key % 7 === 0) cache.delete(key - 1);
  if (cache.size < 10) cache.set(-key, key).set(key + 0.5, key);
  if (key % 500 === 0) console.log(early.next().value, [...cache.keys()].join());
}
cache.clear();
cache.set('last', 0);
console.log([...early]);
