import child from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

const exec = promisify(child.exec);
const execFile = promisify(child.execFile);
const show = (how, text) => console.log(how, `${text}`.trim());

async function main() {
  const { stdout } = child.spawn('echo', ['a chunk']);
  show('spawn:', await once(stdout, 'data'));

  const a = await exec('echo one && echo two');
  show('exec:', a.stdout.replace('\n', ', '));

  const b = await execFile('echo', ['one && echo two']);
  show('execFile:', b.stdout.replace('\n', ' '));

  const [message] = await once(child.fork('child.js'), 'message');
  show('fork:', message);
}

main();
console.log('the parent goes on');
