// Seeded markup and selectors, as the parser and the matcher see them.
let seed = 7;
const below = (limit) => ((seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) >>> 8) % limit;
const pick = (items) => items[below(items.length)];
const some = (limit, make, glue = '') => Array.from({ length: below(limit) }, make).join(glue);
const attribute = () => pick([' class="a b"', ' class=a', " title='x > y'", ' hidden', ' ID=q', ' data-n = "1"', ' title="&quot;&#65;"']);
function markup(depth = 0) {
  const tag = pick(['div', 'span', 'section', 'ul', 'DIV']);
  if (depth > 2 || below(4) === 0) return pick(['text', ' a < b ', '&amp;&nbsp;', '<br/>', '<!-- c -->', '<input>', '<p>p</p>', '&', '</i>']);
  return `<${tag}${some(3, attribute)}>${some(4, () => (tag === 'ul' ? '<li>item' : markup(depth + 1)))}</${tag}>`;
}
const simple = () => pick(['.a', '.b', '#q', '[hidden]', '[title^=x]', ':first-child', ':last-of-type', ':nth-child(odd)', ':not(.b)', ':empty']);
const compound = () => pick(['div', 'span', 'li', '*', '*']) + some(2, simple);
const selector = () => some(3, () => compound() + pick([' ', ' > ', '+', ' ~ ', ', ', ' ', ',,', ' >> '])) + compound();
const box = document.createElement('main');
for (let round = 0; round < 40; round++) {
  box.innerHTML = markup() + markup();
  const counts = Array.from({ length: 6 }, () => {
    try {
      return box.querySelectorAll(selector()).length;
    } catch (error) {
      return error.name;
    }
  });
  console.log(box.innerHTML, counts.join());
}
