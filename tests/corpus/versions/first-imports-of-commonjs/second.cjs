console.log('second');
process.nextTick(() => console.log('second tick'));
