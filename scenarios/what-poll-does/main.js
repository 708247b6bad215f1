const fs = require('node:fs');

const start = Date.now();
function log(what) {
  const late = Date.now() - start > 900;
  console.log(what, late ? 'late' : 'early');
}

setTimeout(() => log('timer'), 1000);

fs.stat(__filename, function onStat() {
  log('file');
  setImmediate(function nextTurn() {
    setImmediate(() => log('immediate'));
  });
});
