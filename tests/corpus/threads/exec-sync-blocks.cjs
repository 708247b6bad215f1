// The synchronous forms stop the loop until the child has ended.
const { execFileSync, execSync, spawnSync } = require('child_process');

setTimeout(() => console.log('timer'), 10);
process.nextTick(() => console.log('tick'));

console.log(execSync('sleep 0.05; echo slept').toString().trim());
console.log(execFileSync('cat', { input: 'fed', encoding: 'utf8' }));
execSync('echo inherited', { stdio: 'inherit' });

const { pid, ...result } = spawnSync('node', ['-e', 'console.log("out"); console.error("err"); process.exitCode = 5'], { encoding: 'utf8' });
console.log(typeof pid, result);

for (const [line, options] of [['exit 3'], ['sleep 5', { timeout: 30 }]]) {
  try {
    execSync(line, options);
  } catch (error) {
    console.log(error.message, error.status, error.signal, error.code);
  }
}
console.log('script end');
