function fibonacci(n) {
  return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}
const makeAdder = (amount) => (value) => value + amount;

let total = fibonacci(29);
for (let i = 0; i < 300_000; i++) total = makeAdder(i)(total) % 1_000_003;
const numbers = Array.from({ length: 1000 }, (_, index) => index);
for (let i = 0; i < 100; i++) {
  total += numbers
    .map((n) => n * 2)
    .filter((n) => n % 3 === 0)
    .reduce((sum, n) => sum + n, 0);
}
console.log(String(total));
