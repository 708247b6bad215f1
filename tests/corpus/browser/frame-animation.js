// An animation loop, with a mutation observer that hears each frame's change before the next callback.
const box = document.querySelector('div');
new MutationObserver(([record]) => console.log(record.attributeName, box.style.transform)).observe(box, { attributeFilter: ['style'] });
let previous = -1;
let step = 0;
(function animate(time = 0) {
  box.style.transform = `translateX(${step * 10}px)`;
  console.log('step', step, time >= previous);
  previous = time;
  if (++step < 3) requestAnimationFrame(animate);
  requestAnimationFrame(() => console.log('same frame as the next step'));
})();
