// A silent child computes, and its parent reads its lines and its message.
const { fork } = require('child_process');
const readline = require('readline');

const child = fork('./compute.cjs', ['20'], { silent: true, env: { MODE: 'test' } });
const lines = [];
readline.createInterface({ input: child.stdout }).on('line', (line) => lines.push(line));
child.on('message', (message) => console.log(message));
child.on('close', (code) => console.log('close', code, lines));
child.send('start');
