// Which changes make a record, and what it holds.
const names = (nodes) => [...nodes].map((node) => node.nodeName).join('+');
const observer = new MutationObserver(() => console.log('nothing is left'));
observer.observe(outer, { subtree: true, childList: true, attributeOldValue: true, characterDataOldValue: true });
function show(label, change) {
  change();
  const text = (r) => `${r.type}:${r.target.nodeName}:${r.attributeName}:${r.oldValue}:${names(r.addedNodes)}:${names(r.removedNodes)}`;
  console.log(label, observer.takeRecords().map(text).join(' '));
}
show('text', () => (inner.textContent = 'a'));
show('same text', () => (inner.textContent = 'a'));
show('innerText', () => (inner.innerText = 'b'));
show('same innerText', () => (inner.innerText = 'b'));
show('innerHTML', () => (inner.innerHTML = 'c'));
show('same innerHTML', () => (inner.innerHTML = 'c'));
show('data', () => (inner.firstChild.data = 'c'));
show('empty', () => (inner.textContent = ''));
show('empty again', () => (inner.textContent = ''));
show('no class', () => inner.classList.remove('x'));
show('class twice', () => (inner.classList.add('x'), inner.classList.add('x')));
show('style twice', () => ((inner.style.color = 'red'), (inner.style.color = 'red')));
show('dataset', () => (inner.dataset.userId = 1));
show('absent attribute', () => inner.removeAttribute('title'));
show('several', () => outer.append('text', document.createElement('p')));
show('move', () => outer.appendChild(inner));
show('replace', () => outer.replaceChild(document.createElement('b'), outer.firstChild));
show('removed, then changed', () => (inner.remove(), (inner.id = 'gone')));
show('replaceChildren', () => outer.replaceChildren(document.createElement('i'), 'x'));
