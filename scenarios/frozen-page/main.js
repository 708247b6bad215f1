const label = document.querySelector('#status');

async function work() {
  for (let part = 1; part <= 3; part++) {
    label.textContent = `part ${part}`;
    const until = Date.now() + 50;
    while (Date.now() < until);
    await Promise.resolve();
  }
  label.textContent = 'done';
  console.log('work done');
}

requestAnimationFrame(function beforePaint() {
  console.log('the frame shows', label.textContent);
});
work();
