// Standard input is I/O: even its end arrives only in poll.
const readline = require('readline');

const lines = readline.createInterface({ input: process.stdin, output: process.stdout });
lines.question('Name? ', () => console.log('never'));
lines.on('close', () => console.log('closed'));
process.stdin.on('end', () => console.log('end', process.stdin.isTTY, process.stdin.fd));
process.stdin.on('close', () => console.log('stdin close'));
process.nextTick(() => console.log('tick'));
process.on('exit', () => console.log('exit'));
