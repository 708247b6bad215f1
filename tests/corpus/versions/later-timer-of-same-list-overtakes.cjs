// A list of timers is finished before the next is begun, so C runs before B although it falls due later.
const block = (ms) => {
  for (const until = Date.now() + ms; Date.now() < until; );
};
const order = [];
setTimeout(() => order.push('A'), 40);
setTimeout(() => order.push('B'), 70);
block(50);
setTimeout(() => order.push('C'), 40);
block(60);
process.on('exit', () => console.log(order.join(' ')));
