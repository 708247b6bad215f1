console.log('first');
process.nextTick(() => console.log('first tick'));
