// A listener keeps nothing alive, so a signal sent to a process with nothing left to do is never heard.
process.on('SIGTERM', () => console.log('never'));
process.on('beforeExit', () => console.log('beforeExit'));
process.kill(process.pid, 'SIGTERM');
console.log('sent');
