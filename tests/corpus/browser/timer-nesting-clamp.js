// Deeply nested timers wait 4 ms, so a fresh message overtakes them.
let depth = 0;
function nest() {
  const level = ++depth;
  let isTimerFirst = true;
  const { port1, port2 } = new MessageChannel();
  setTimeout(() => {
    console.log(level, isTimerFirst ? 'at once' : 'clamped');
    if (level < 9) nest();
  }, 0);
  port1.onmessage = () => (isTimerFirst = false);
  port2.postMessage(0);
}
nest();
