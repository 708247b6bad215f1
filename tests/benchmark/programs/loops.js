function countPrimes(limit) {
  const composite = new Array(limit).fill(false);
  let count = 0;
  for (let n = 2; n < limit; n++) {
    if (composite[n]) continue;
    count++;
    for (let multiple = n * 2; multiple < limit; multiple += n) composite[multiple] = true;
  }
  return count;
}

function mix(rounds) {
  let hash = 7;
  let sum = 0;
  for (let i = 0; i < rounds; i++) {
    hash = (hash * 31 + (i & 255)) % 65_521;
    sum += hash / 3;
  }
  return Math.round(sum);
}

function total(values, rounds) {
  let sum = 0;
  for (let i = 0; i < rounds; i++) for (const value of values) sum += value;
  return sum;
}
console.log(`${countPrimes(500_000)} ${mix(1_500_000)} ${total([1, 2, 3, 4, 5, 6, 7, 8], 100_000)}`);
