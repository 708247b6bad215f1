// The delay histogram sees a blocked loop, and keeps nothing alive.
const histogram = require('perf_hooks').monitorEventLoopDelay({ resolution: 10 });
console.log(histogram.enable(), histogram.enable(), histogram.count);

setTimeout(() => {
  for (const until = Date.now() + 150; Date.now() < until; );
  setTimeout(() => console.log(histogram.max > 140e6, histogram.min < 100e6, histogram.percentile(100) === histogram.max), 60);
}, 100);
