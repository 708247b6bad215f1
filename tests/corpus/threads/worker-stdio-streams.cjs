// With stdin and stdout set, a worker's stdio are streams of the parent.
const { Worker, isMainThread } = require('worker_threads');

if (isMainThread) {
  const worker = new Worker(__filename, { stdin: true, stdout: true });
  let text = '';
  worker.stdout.on('data', (chunk) => (text += chunk));
  worker.stdout.on('end', () => console.log(JSON.stringify(text)));
  worker.on('exit', (code) => console.log('exit', code));
  worker.stdin.write('one ');
  worker.stdin.end('two');
} else {
  process.stdin.on('data', (chunk) => process.stdout.write(chunk.toString().toUpperCase()));
  process.stdin.on('end', () => console.log('!'));
}
