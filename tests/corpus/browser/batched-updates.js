// A framework's nextTick: updates are batched in a microtask, and read back before and after it.
const state = new Proxy({ count: 0 }, {
  set(target, key, value) {
    target[key] = value;
    schedule(render);
    return true;
  },
});
const queue = new Set();
let flush;
function schedule(job) {
  queue.add(job);
  flush ??= Promise.resolve().then(() => {
    queue.forEach((each) => each());
    queue.clear();
    flush = undefined;
  });
}
const render = () => (document.getElementById('inner').innerText = `count: ${state.count}`);
(async () => {
  state.count++;
  state.count++;
  console.log(inner.textContent);
  await flush;
  console.log(inner.innerText, outer.innerHTML);
  await new Promise(requestAnimationFrame);
  console.log('frame', document.body.firstElementChild.tagName, inner.parentElement.childNodes.length);
})();
