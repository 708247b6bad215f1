// Stopping, once, handlers, listener objects and changes to the list during a dispatch.
const log = (text) => () => console.log(text);
const late = log('added meanwhile');
const removed = log('removed meanwhile');
inner.addEventListener('click', function (event) {
  console.log(this.id, event.isTrusted, event.constructor.name, event.composedPath().length, window.event === event);
  inner.addEventListener('click', late);
  outer.addEventListener('click', late);
  inner.removeEventListener('click', removed);
  inner.click();
});
inner.onclick = log('replaced');
inner.addEventListener('click', removed);
inner.addEventListener('click', { handleEvent() { console.log('object', this !== inner); } }, { once: true });
inner.onclick = () => (console.log('handler'), false);
document.addEventListener('click', (event) => console.log('document', event.defaultPrevented, event.eventPhase));
window.addEventListener('click', (event) => console.log('window', event.currentTarget === window), true);
inner.click();
outer.addEventListener('click', (event) => event.stopImmediatePropagation(), { capture: true });
outer.addEventListener('click', log('never'), true);
inner.click();

const target = new (class extends EventTarget {})();
target.addEventListener('ping', (event) => event.preventDefault(), { passive: true });
console.log(target.dispatchEvent(new Event('ping', { cancelable: true })));
inner.disabled = true;
inner.click();
outer.innerHTML = '<p onclick="console.log(tagName, event.type); return false">text</p>';
outer.firstChild.onclick({ type: 'direct' });
