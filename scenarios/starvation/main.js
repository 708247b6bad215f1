const fs = require('node:fs');

fs.stat(__filename, () => console.log('I/O callback'));

function later(callback) {
  process.nextTick(function hop() {
    queueMicrotask(callback);
  });
}

function round(left) {
  const until = Date.now() + 20;
  while (Date.now() < until);
  if (left > 1) later(() => round(left - 1));
  else console.log('last round');
}

round(4);
