// A classic script runs while the document is still loading.
console.log(document.readyState);
document.addEventListener('readystatechange', () => console.log('state', document.readyState));
window.addEventListener('load', (event) => console.log('load', event.target === document));
window.onload = () => console.log('onload');
window.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded at the window'));
document.addEventListener('DOMContentLoaded', () => {
  console.log('DOMContentLoaded');
  Promise.resolve().then(() => console.log('its microtask'));
});
Promise.resolve().then(() => console.log('microtask', document.readyState));
setTimeout(() => addEventListener('load', () => console.log('too late')), 400);
