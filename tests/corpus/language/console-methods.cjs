// table, group, count, dir and Console.
console.table([{ name: 'Ada', age: 36 }, { name: '李雷', tags: ['a', 'b', 'c', 'd'] }, 7]);
console.table({ x: { a: 1, b: { c: 1, d: 2, e: 3 } }, y: { a: 2 } }, ['a', 'b']);
console.table(new Map([['k', { v: 1 }]]));
console.table(new Set(['a']));
console.table([[1, 2], [3]]);
console.table([]);
console.table('text');
console.group('outer');
console.log('one\ntwo', { a: 1 });
console.groupCollapsed();
console.count();
console.count('x');
console.countReset();
console.count();
console.groupEnd();
console.table([1]);
console.groupEnd();
console.groupEnd();
console.dir('text');
console.dir({ a: { b: 1 } }, { depth: 0 });

const lines = [];
const own = new console.Console({ stdout: new (require('stream').Writable)({ write: (chunk, _, done) => done(void lines.push(`${chunk}`)) }), groupIndentation: 1 });
own.group('g');
own.error('%d', 1);
own.assert(false, 'no %s', 'way');
console.log(lines);

const { log } = console;
console.log = (...values) => log('patched', ...values.map((value) => String(value).replace(/^[\d.]+ms$/, 'time')));
console.count('x');
console.time();
console.timeEnd();
