// What older versions lack: worker_threads, the 'spawn' event, and the keeping of early messages.
if (process.send) {
  process.send('ready');
  setTimeout(() => {
    process.on('message', (message) => console.log('child got', message));
    setTimeout(() => process.disconnect(), 20);
  }, 400);
} else {
  try {
    console.log(require('worker_threads').isMainThread);
  } catch (error) {
    console.log(error.code);
  }
  const child = require('child_process').fork(__filename);
  child.on('spawn', () => console.log('spawn'));
  child.on('message', () => child.send('early'));
  child.on('exit', (code) => console.log('exit', code));
}
