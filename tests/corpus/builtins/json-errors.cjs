// JSON says what is wrong and where, in V8's words.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

const texts = [
  ...String.raw`{ [ {a {"a" {"a": {"a":1 {"a":1,} [1 [1,] "a "\ "\x" "\€" "\u12x" - 01 1. 1e+ 1a tru trux t1 t"`.split(' '),
  ...['', '"\n"', 'undefined', '[object Object]', '\n\r\n [1 2]', '\ufeff{}', '<!DOCTYPE html><html></html>'],
  ...['[1,2,3,4,5,6,7,8,9,x,1,2,3,4,5,6]', '[1,2,3,4,5,6,x23456789]', '[1,2,3,4, x,6,7,8,9,1,2,3]'],
];
for (const text of texts) show(() => JSON.parse(text));

class Link {}
for (const length of [1, 2, 4, 6]) {
  const first = new Link();
  let last = first;
  for (let index = 1; index < length; index++) last = last[index] = index % 2 ? [] : {};
  last[0] = first;
  show(() => ({ first }));
}
show(() => ({ big: 1n }));
show(() => JSON.rawJSON('{}'));

const deep = JSON.parse('['.repeat(50000) + ']'.repeat(50000));
show(() => deep.length);
show(() => deep);
show(() => JSON.stringify(JSON.parse('['.repeat(1000) + ']'.repeat(1000), (key, member) => member)).length);
