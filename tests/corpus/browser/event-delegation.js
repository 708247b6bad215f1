// One listener on a list serves its items, also one that is removed during the dispatch.
const list = document.createElement('ol');
const fragment = document.createDocumentFragment();
for (var i = 0; i < 3; i++) {
  const item = document.createElement('li');
  item.dataset.index = i;
  item.appendChild(document.createTextNode(`item ${i}`));
  item.onclick = function () {
    console.log('var', i, this.dataset.index);
    this.remove();
  };
  fragment.appendChild(item);
}
list.appendChild(fragment);
outer.after(list);
list.addEventListener('click', (event) => {
  const { target } = event;
  console.log(target.textContent, target.isConnected, target.closest('ol'), [...list.children].indexOf(target));
  event.stopPropagation();
});
document.onclick = () => console.log('never');
list.children[1].click();
list.querySelectorAll('li').forEach((item) => item.dispatchEvent(new MouseEvent('click', { bubbles: true })));
console.log(fragment.childNodes.length, list.hasChildNodes(), list.previousElementSibling.id);
