// timeout, maxBuffer and an AbortSignal each end the child.
const { exec, execFile, spawn } = require('child_process');

execFile('sleep', ['5'], { timeout: 50 }, (error) => {
  console.log('timeout', error.killed, error.signal, error.code);
  exec('echo 0123456789', { maxBuffer: 4 }, (error, stdout) => {
    console.log(error.name, error.code, error.message, stdout);
    const controller = new AbortController();
    const child = spawn('sleep', ['5'], { signal: controller.signal });
    child.on('error', (error) => console.log(error.name, error.code));
    child.on('close', (...status) => console.log('close', status));
    setTimeout(() => controller.abort(), 20);
  });
});
