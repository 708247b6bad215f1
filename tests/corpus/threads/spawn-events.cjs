// spawn, data, exit and close, with input through stdin.
const { spawn } = require('child_process');

const source = `
  let text = '';
  process.stdin.on('data', (chunk) => (text += chunk)).on('end', () => {
    console.log(text.toUpperCase());
    setTimeout(() => console.error('a warning'), 150);
    setTimeout(() => process.exit(3), 300);
  });`;
const child = spawn(process.execPath, ['-e', source]);
child.on('spawn', () => console.log('spawn', typeof child.pid, child.exitCode));
child.stdout.on('data', (chunk) => console.log('stdout', chunk));
child.stderr.on('data', (chunk) => console.log(`stderr ${chunk}`.trim()));
child.on('exit', (code, signal) => console.log('exit', code, signal));
child.on('close', (code, signal) => console.log('close', code, signal, child.kill()));
child.stdin.write('hello ');
child.stdin.end('child');
Promise.resolve().then(() => console.log('promise'));
setImmediate(() => console.log('immediate'));
console.log('script end');
