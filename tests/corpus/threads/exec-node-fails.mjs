// A child that throws gives code 1 and its stack on stderr, and its parent goes on.
import { execFile, spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { promisify } from 'node:util';

writeFileSync('a child.js', 'console.log(process.argv[2]); setImmediate(() => { throw new TypeError("broken"); });');
const running = promisify(execFile)('node', ['a child.js', 'two words']);
running.child.on('exit', (code) => console.log('exit', code));
try {
  await running;
} catch ({ code, stdout, stderr }) {
  console.log(code, stdout, stderr.includes('TypeError: broken'));
}
const { status, signal } = spawnSync(process.execPath, ['-e', 'process.kill(process.pid, "SIGINT"); setTimeout(() => {}, 500)']);
console.log(status, signal);
