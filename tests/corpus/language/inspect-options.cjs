// The options of util.inspect, custom inspectors and format specifiers.
const { format, formatWithOptions, inspect, styleText, stripVTControlCharacters } = require('util');

const sample = { b: [1, 2, { c: new Set(['x']) }], a: 'text', get n() { return 1234567.891; }, z: { y: { x: { w: null } } } };
for (const options of [
  { depth: 0 }, { depth: -1 }, { depth: null }, { compact: false }, { compact: true, breakLength: 30 }, { compact: 1 },
  { breakLength: Infinity }, { sorted: true }, { getters: true, numericSeparator: true }, { colors: true },
  { maxArrayLength: 1, maxStringLength: 2 }, { showHidden: true },
]) console.log(inspect(sample, options));
console.log(inspect(sample, false, 0), inspect(new Uint8Array(1), true), inspect(new Proxy({ a: 1 }, {}), { showProxy: true }));

class Money {
  get cents() {
    return 5;
  }
  [inspect.custom](depth, options, show) {
    return `${options.stylize('Money', 'special')}<${depth}\n${show([1], options)}>`;
  }
}
console.log({ price: new Money() }, { [inspect.custom]: () => ({ other: 1 }) });
console.log(inspect(new Money(), { customInspect: false, showHidden: true }));

console.log('%s|%s|%s|%s|%s', 1n, -0, { a: { b: 1 } }, { toString: () => 'own' }, [1, [2]]);
console.log('%d|%d|%i|%f|%j|%c|%%|%z', '12.5', {}, '12.5px', '1.5e1x', { a: undefined, b: 1 }, 'color: red', 'rest');
console.log('%s %s', 'only');
console.log('100%', 5, '%o', [1]);
console.log('%o %O', [1, { a: 2 }], { a: { b: { c: { d: 1 } } } });
console.log(format(), format('%%'), format('%s', Symbol('s')), format('%s', class A {}), format('%s', new Date(0)));
console.log(JSON.stringify([formatWithOptions({ colors: true }, 'a', 1), styleText('red', 'x'), styleText(['bold', 'red'], 'x', { validateStream: false })]));
console.log(stripVTControlCharacters('\x1b[1mbold\x1b[22m'));
