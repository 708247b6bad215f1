// process.exit() gives 0 although the entry is still waiting.
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => process.exit(), 1);
await new Promise(() => {});
