// One child's output is another's input.
const { spawn } = require('child_process');

const source = spawn('printf', ['pear\\napple\\nplum\\n']);
const filter = spawn('grep', ['^p']);
const sorter = spawn('sort', ['-r'], { stdio: [filter.stdout, 'pipe', 'inherit'] });
source.stdout.pipe(filter.stdin);

(async () => {
  for await (const chunk of sorter.stdout) console.log(JSON.stringify(`${chunk}`));
  console.log('done');
})();
