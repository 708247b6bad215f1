// A timeout that refreshes itself repeats, and a refreshed interval is not doubled.
let timeouts = 0;
const timeout = setTimeout(() => {
  console.log('timeout', ++timeouts);
  if (timeouts < 3) return timeout.refresh();
  let intervals = 0;
  const interval = setInterval(() => {
    console.log('interval', ++intervals);
    if (intervals < 3) interval.refresh();
    else clearInterval(interval);
  }, 2);
}, 2);
