// Seeded random values, to exercise every line-breaking rule of inspect.
const { inspect } = require('util');

let seed = 7;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (...choices) => choices[random(choices.length)];
const text = () => 'abc def\nghi jkl mno pqr stu'.repeat(pick(1, 1, 4)).slice(0, pick(1, 3, 6, 12, 25, 90));
const primitive = () => pick(() => random(10), () => random(100000) / pick(1, 8), text, () => null, () => BigInt(random(999)))();
class Thing {}

function value(depth, parents) {
  if (depth === 0 || random(4) === 0) return parents.length > 0 && random(15) === 0 ? pick(...parents) : primitive();
  const size = pick(0, 1, 2, 3, 5, 7, depth === 1 ? pick(17, 40, 103) : 2);
  const made = pick(() => [], () => [], () => ({}), () => new Thing(), () => new Map(), () => new Set(), () => () => {})();
  const isUniform = random(2) === 0;
  for (let index = 0; index < size; index++) {
    const member = isUniform ? random(10 ** pick(1, 4)) : value(depth - 1, [...parents, made]);
    if (made instanceof Map) made.set(primitive(), member);
    else if (made instanceof Set) made.add(member);
    else made[Array.isArray(made) && random(30) > 0 ? index : text().slice(0, 7) + index] = member;
  }
  return made;
}

for (let count = Number(process.env.SCENARIOS ?? 40); count > 0; count--) {
  const options = pick({}, {}, {}, { depth: 4 }, { breakLength: 40 }, { compact: true }, { compact: 1, sorted: true }, { colors: true });
  console.log(inspect(value(pick(1, 2, 3, 4), []), options));
}
