import fs from 'node:fs';

fs.stat(import.meta.filename, function onStat() {
  console.log('poll: the file is there');

  setTimeout(function onTimeout() {
    console.log('timers: time is up');
  }, 0);

  setImmediate(function onImmediate() {
    console.log('check: right after poll');
  });
});

console.log('script: before the loop');
