setTimeout(function wake() {
  console.log('awake after 200 ms');
}, 200);

// A pending promise keeps nothing alive.
new Promise(() => {}).then(() => console.log('never'));

process.on('exit', function onExit(code) {
  console.log('exit with code', code);
});

console.log('nothing to do but wait');
