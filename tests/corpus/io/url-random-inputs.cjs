// Seeded random text through the URL parser and the functions of path.
const path = require('path');

let seed = 3;
const random = (n) => (seed = (seed * 48271) % 2147483647) % n;
const pick = (choices) => choices[random(choices.length)];
const join = (pieces) => Array.from({ length: random(7) }, () => pick(pieces)).join('');
const starts = ['', '', 'http:', 'http://', 'https://a', 'file:', 'file:///', 'x:', 'x://', '//'];
const pieces = ['/', '/', '\\', '.', '..', '%2e', 'a', 'B', '1', '0x', ':', ':8', '@', '?', '#', ' ', '%', 'é', '[::1]', "'", '^', '|', '{'];
const bases = [undefined, 'http://u@h:1/p/q?r', 'file:///p/q', 'x://h/p'];

for (let count = Number(process.env.SCENARIOS ?? 150); count > 0; count--) {
  const [text, base] = [pick(starts) + join(pieces), pick(bases)];
  const name = join(['/', '/', '.', '..', 'a', '.b']);
  const results = [URL.parse(text, base), path.normalize(name), path.dirname(name), path.basename(name, '.b'), path.extname(name)];
  console.log(JSON.stringify([text, base, name]), JSON.stringify(results));
}
