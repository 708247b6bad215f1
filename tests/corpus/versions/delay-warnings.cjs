// Warnings about delays arrive by tick. Node 24 also warns, once each, of negative and NaN delays.
process.on('warning', (warning) => console.log(warning.name, JSON.stringify(warning.message)));
process.nextTick(() => console.log('tick before'));
for (const delay of [2 ** 31, -1, -2, NaN, 'soon', undefined]) setTimeout(() => {}, delay);
process.nextTick(() => console.log('tick after'));
