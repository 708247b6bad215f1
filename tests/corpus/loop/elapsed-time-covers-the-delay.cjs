// Every clock shows that a timer's delay has passed.
const clocks = {
  date: () => Date.now(),
  performance: () => performance.now(),
  hrtime: () => Number(process.hrtime.bigint()) / 1e6,
  pair: () => process.hrtime([0, 0]).reduce((seconds, nanoseconds) => seconds * 1e3 + nanoseconds / 1e6),
  uptime: () => process.uptime() * 1e3,
};
const starts = Object.values(clocks).map((read) => read());
setTimeout(() => {
  Object.entries(clocks).forEach(([name, read], index) => {
    const elapsed = read() - starts[index];
    console.log(name, elapsed >= 98 && elapsed < 2000);
  });
}, 100);
