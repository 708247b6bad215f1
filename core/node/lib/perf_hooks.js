// https://nodejs.org/docs/latest-v22.x/api/perf_hooks.html

const { idleTime, loopStart, now } = binding('process');

const timeline = () => require('internal/performance/timeline');
const histograms = () => require('internal/performance/histogram');

/** @typedef {{ idle: number, active: number, utilization?: number }} Utilization */

/** @param {Utilization} [later] @param {Utilization} [earlier] With one argument, that is the earlier. */
function eventLoopUtilization(later, earlier) {
  if (loopStart() < 0) return { idle: 0, active: 0, utilization: 0 };
  const current = { idle: idleTime(), active: now() - loopStart() - idleTime() };
  const [end, start] = earlier ? [later, earlier] : [current, later];
  const idle = end.idle - (start?.idle ?? 0);
  const active = end.active - (start?.active ?? 0);
  return { idle, active, utilization: active / (idle + active) };
}

class Performance {
  timeOrigin = binding('process').timeOrigin;

  nodeTiming = {
    name: 'node',
    entryType: 'node',
    startTime: 0,
    get duration() {
      return now();
    },
    get loopStart() {
      return loopStart();
    },
    get idleTime() {
      return idleTime();
    },
  };

  toJSON() {
    return { nodeTiming: this.nodeTiming, timeOrigin: this.timeOrigin, eventLoopUtilization: eventLoopUtilization() };
  }
}

Object.assign(Performance.prototype, { now, eventLoopUtilization });

// Most programs want only `now`, so the rest loads on first use.
const TIMELINE_METHODS = 'mark measure clearMarks clearMeasures getEntries getEntriesByName getEntriesByType timerify';
for (const name of TIMELINE_METHODS.split(' ')) {
  /** @param {unknown[]} args */
  Performance.prototype[name] = (...args) => timeline()[name](...args);
}

module.exports = {
  Performance,
  performance: new Performance(),
  /** @param {{ resolution?: number }} [options] */
  monitorEventLoopDelay: (options) => histograms().monitorEventLoopDelay(options),
  createHistogram: () => histograms().createHistogram(),
  get PerformanceEntry() {
    return timeline().PerformanceEntry;
  },
  get PerformanceMark() {
    return timeline().PerformanceMark;
  },
  get PerformanceMeasure() {
    return timeline().PerformanceMeasure;
  },
  get PerformanceObserver() {
    return timeline().PerformanceObserver;
  },
};
