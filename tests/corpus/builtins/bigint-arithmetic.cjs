// BigInts compute and convert as in Node.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

const values = [0n, -1n, 7n, -(2n ** 32n), 2n ** 64n - 1n, -(3n ** 70n)];
for (const a of values) {
  for (const b of values.slice(1)) show(() => [a + b, a - b, a * b, a / b, a % b, a & b, a | b, a ^ b, a < b].join(' '));
  show(() => [a << 33n, a >> 3n, a >> 500n, a ** 3n, ~a, a.toString(16), a.toString(7), Number(a)].join(' '));
  show(() => [BigInt.asIntN(3, a), BigInt.asUintN(70, a), a < -0.5, a > 6.5, a == 2 ** 64].join(' '));
}
show(() => [Number(2n ** 80n + 2n ** 27n), Number(2n ** 80n + 2n ** 27n + 1n), BigInt(1e21), BigInt(' 0x1f ')].join(' '));
for (const value of [1.5, '1n', '-0x1', undefined]) show(() => BigInt(value));
show(() => 1n / 0n);
show(() => 2n ** -1n);
show(() => 3n ** (2n ** 40n));
show(() => 1n >>> 1n);
