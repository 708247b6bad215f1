// The console shows values as DevTools does.
class Point {
  x = 1;
  y = 'two';
}
console.log({ a: 1, b: 'two', c: null, d: undefined, e: true });
console.log([1, 'two', null], [], ['one'], {});
console.log(new Point(), new Map([['a', 1]]), new Set([1, 'b']));
console.log(Promise.resolve(1), new Promise(() => {}), (async () => 'done')());
const rejected = Promise.reject('no');
rejected.catch(() => {});
console.log(rejected);
console.log(-0, 5n, Symbol('s'), undefined, null, /a+/g, { f() {} });
console.log(function named(a) { return a; }, () => 1);
console.log('%s has %d items at %f, %cstyled', 'cart', 3.7, '1.5', 'color: red', 'rest');
console.log('100%', 'sure');
console.group('group');
console.count();
console.count();
console.groupEnd();
console.info('info');
console.debug('debug');
console.warn('not on stdout');
