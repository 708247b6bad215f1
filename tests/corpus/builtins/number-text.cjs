// Numbers are read and written digit for digit as in Node.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

for (const x of [0, -0, 0.5, 1.005, 2.5, -1.45, 99.995, 0.1 + 0.2, 1e-7, 123456.789, 1e21, 2 ** 53, 5e-324, NaN]) {
  show(() => [String(x), x.toFixed(), x.toFixed(2), x.toFixed(25), x.toExponential(), x.toExponential(1)]);
  show(() => [x.toPrecision(1), x.toPrecision(4), x.toString(2).slice(-70), x.toString(36).slice(-30)]);
}
const texts = ['', ' 12 ', '0x1F', '-0x1F', '0b11', '1e3', '1e', '.5', '5.', '+-1', '1_0', '-Infinity', 'inf', '1e999'];
for (const text of [...texts, '0x20000000000001000000001', 'zzzzzzzzzzzzzzzzzzzz']) {
  show(() => [text, Number(text), parseFloat(text), parseInt(text), parseInt(text, 36)].join(' '));
}
show(() => (1).toFixed(101));
show(() => (1).toPrecision(0));
show(() => (1).toString(1));
show(() => Number.prototype.valueOf.call('1'));
