const fs = require('fs');
const active = () => process.getActiveResourcesInfo().filter((name) => !/Pipe|TTY/.test(name));
fs.stat('.', () => {});
fs.promises.stat('.');
require('dns').lookup('localhost', () => {});
require('crypto').randomBytes(4, () => {});
const watcher = fs.watch('.');
console.log(active());
watcher.close();
