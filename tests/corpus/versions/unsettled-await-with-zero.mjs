// An exitCode of 0 hides an unsettled top-level await only on Node 18.
process.on('exit', (code) => console.log('exit', code, process.exitCode));
process.exitCode = 0;
await new Promise(() => {});
