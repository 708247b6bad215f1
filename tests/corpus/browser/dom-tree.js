// Building, finding and printing elements.
const list = document.createElement('ul');
list.className = 'menu wide';
list.innerHTML = '<li class="a">one<li data-n=2 title="a &amp; b">two <b>bold</b><li hidden>3 &lt; 4<!-- note -->';
document.body.prepend(list);
console.log(list.outerHTML, list.children.length, list.textContent, JSON.stringify(list.innerText));
const live = list.getElementsByTagName('li');
const fixed = document.querySelectorAll('ul.menu > li');
list.append(list.firstChild.cloneNode(true));
console.log(live.length, fixed.length, live[3].outerHTML, String(live), String(fixed), String(list), String(document));
for (const selector of ['li:first-child', 'li:nth-child(2n)', '.a ~ li', 'li + li b', '[data-n="2"]', 'li:not(.a)', '#outer *, b']) {
  console.log(selector, [...document.querySelectorAll(selector)].map((element) => element.textContent).join('|'));
}
const bold = list.querySelector('b');
console.log(bold.closest('ul') === list, bold.matches('ul b'), bold.parentNode.dataset.n, list.contains(bold));
console.log(list.classList.toggle('wide'), list.classList[0], list.classList.length, [...list.classList].join());
Object.assign(inner.style, { backgroundColor: 'red', width: 10, height: '2px' });
inner.insertAdjacentHTML('afterend', '<input value="x"><br>');
inner.before('text');
console.log(outer.innerHTML, inner.nextElementSibling.value, inner instanceof HTMLButtonElement, inner.nodeType);
const attempts = [
  () => outer.appendChild('text'),
  () => inner.appendChild(outer),
  () => list.removeChild(inner),
  () => document.querySelector('#1'),
  () => document.querySelector('.missing').remove(),
  () => new MutationObserver(() => {}).observe(outer, {}),
  () => requestAnimationFrame(1),
  () => queueMicrotask(1),
  () => inner.dispatchEvent('click'),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}
