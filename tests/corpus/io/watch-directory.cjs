// The kernel reports each change in the poll phase, and merges repeats that have not been read yet.
const fs = require('fs');
fs.mkdirSync('dir');
const watcher = fs.watch('dir', (type, name) => {
  console.log(type, name);
  process.nextTick(() => console.log('  tick'));
});
watcher.on('close', () => console.log('closed'));
const steps = [
  () => fs.writeFileSync('dir/a.txt', 'one'),
  () => [1, 2, 3].forEach(() => fs.appendFileSync('dir/a.txt', 'more')),
  () => fs.renameSync('dir/a.txt', 'dir/b.txt'),
  () => fs.mkdirSync('dir/inner'),
  () => fs.writeFileSync('dir/inner/unseen.txt', ''),
  () => fs.unlinkSync('dir/b.txt'),
  () => watcher.close(),
];
(function next() {
  console.log('step');
  steps.shift()();
  if (steps.length > 0) setTimeout(() => setImmediate(next), 5);
})();
try {
  fs.watch('missing');
} catch (error) {
  console.log(error.message, error.filename);
}
