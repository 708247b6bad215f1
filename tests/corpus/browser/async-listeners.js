// An async listener is too late to cancel after its await, and what it throws is a rejection.
onunhandledrejection = ({ reason, type }) => console.log(type, reason.message);
onerror = () => console.log('never');
inner.addEventListener('save', async (event) => {
  await Promise.resolve();
  event.preventDefault();
  console.log('late', event.currentTarget, event.defaultPrevented, window.event);
  throw new Error('async');
});
const clicked = new Promise((resolve) => inner.addEventListener('save', resolve, { once: true }));
clicked.then((event) => console.log('promise of', event.type));
console.log(inner.dispatchEvent(new Event('save', { cancelable: true })));
