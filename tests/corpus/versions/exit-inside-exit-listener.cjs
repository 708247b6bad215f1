// process.exit() inside an exit listener ends the process at once with its own code.
process.on('exit', () => process.exit(9));
process.on('exit', () => console.log('second listener'));
console.log('start');
