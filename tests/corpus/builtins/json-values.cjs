// Values go to JSON and back, through replacers and revivers.
function show(compute) {
  try {
    console.log(JSON.stringify(compute()));
  } catch (error) {
    console.log(String(error));
  }
}

const value = {
  b: [undefined, () => {}, NaN, -0, new Number(1), [], {}],
  2: new Date(0),
  a: '"\\\n\x01\ud800😀',
  skipped: Symbol('skipped'),
  raw: JSON.rawJSON('1e1000'),
};
for (const space of [undefined, 2, '\t-']) console.log(JSON.stringify(value, null, space));
show(() => JSON.stringify(value, ['a', 2, 'a']));
show(() => JSON.stringify(value, (key, member) => (typeof member === 'number' ? key : member)));
show(() => JSON.parse('{"b":1,"1":"\\u0041\\/","__proto__":[1E2,-0.5],"b":null}'));
show(() => JSON.parse('[1.0,{"a":"x","b":2}]', (key, member, { source }) => (key === 'b' ? undefined : (source ?? member))));
