// Debounced and throttled listeners, with events dispatched from timers.
const debounce = (fn, wait) => {
  let timer;
  return function (...args) {
    window.clearTimeout(timer);
    timer = window.setTimeout(() => fn.apply(this, args), wait);
  };
};
const perFrame = (fn) => {
  let frame = null;
  return (event) => {
    frame ??= window.requestAnimationFrame(() => ((frame = null), fn(event)));
  };
};
const input = document.body.appendChild(Object.assign(document.createElement('input'), { type: 'search' }));
input.addEventListener('input', debounce(function (event) {
  console.log('search', this.value, event.target === this, event.currentTarget, event.eventPhase);
}, 400));
window.addEventListener('resize', perFrame((event) => console.log(event.type, event.detail)));
for (const text of ['a', 'ab', 'abc']) {
  input.value = text;
  input.dispatchEvent(new Event('input'));
  dispatchEvent(new CustomEvent('resize', { detail: text }));
}
input.onkeydown = ({ key, ctrlKey, bubbles }) => console.log(key, ctrlKey, bubbles);
input.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter' }));
