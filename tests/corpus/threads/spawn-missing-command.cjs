// A program that is not there gives an 'error' event, and through a shell the code 127.
const { exec, execFile, spawn, spawnSync } = require('child_process');

const { error, status } = spawnSync('nonexistent-command');
console.log(error.message, status);

const child = spawn('bad_command', ['--flag']);
console.log('pid', child.pid);
child.on('error', (error) => console.log('error', error.message, { ...error }));
child.on('exit', () => console.log('never'));
child.on('close', (code) => {
  console.log('close', code);
  execFile('./not-here', (error) => {
    console.log(error.code, error.cmd);
    exec('nonexistent-command', (error, stdout, stderr) => console.log(error.code, error.message, { stdout, stderr }));
  });
});
