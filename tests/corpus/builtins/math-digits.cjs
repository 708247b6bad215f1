// Math gives V8's last digit. Each line sums up the digits of many results.
let seed = 1;
const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
const edges = [0, -0, 1, -1, 0.5, -0.5, 2.5, 10, 710, 1e22, 5e-324, Math.PI, Infinity, -Infinity, NaN];
const samples = [...edges, ...Array.from({ length: 120 }, (_, index) => (random() - 0.3) * [1, 3, 800][index % 3])];

for (const name of Object.getOwnPropertyNames(Math)) {
  if (typeof Math[name] !== 'function' || name === 'random') continue;
  let digest = 0;
  samples.forEach((x, index) => {
    const result = Math[name](x, samples[(index * 7) % samples.length]);
    const text = Object.is(result, -0) ? '-0' : String(result);
    for (let place = 0; place < text.length; place++) digest = (digest * 31 + text.charCodeAt(place)) % 1000000007;
  });
  console.log(name, digest, Math[name](0.7, 3));
}
const ten = Number('10');
console.log(ten ** 308, ten ** -5, Math.round(0.49999999999999994), Math.max(), 1 / Math.min(0, -0));
