// An observer hears of marks and measures together, in an immediate.
const { PerformanceObserver } = require('perf_hooks');

const observer = new PerformanceObserver((list) => {
  console.log(list.getEntries().map(({ entryType, name }) => `${entryType} ${name}`));
  observer.disconnect();
});
observer.observe({ entryTypes: ['mark', 'measure'] });

setImmediate(() => console.log('earlier immediate'));
performance.mark('start');
for (const until = Date.now() + 20; Date.now() < until; );
performance.mark('end');
console.log(performance.measure('spin', 'start', 'end').duration > 18, performance.getEntriesByType('mark').length);
setImmediate(() => console.log('later immediate'));
try {
  performance.measure('broken', 'absent');
} catch (error) {
  console.log(error.name, error.message);
}
