// A non-zero exitCode wins over the 13 of an unsettled top-level await.
process.on('beforeExit', (code) => console.log('beforeExit', code));
process.on('exit', (code) => console.log('exit', code));
process.exitCode = 5;
await new Promise(() => {});
