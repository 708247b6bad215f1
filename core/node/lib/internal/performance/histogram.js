// https://nodejs.org/docs/latest-v22.x/api/perf_hooks.html#class-histogram
// Node keeps three significant digits of each value; these keep them all.

const { now } = binding('process');
const { clearTimeout, setUnrefTimeout } = binding('timers');
const { fail, validateInteger, validateNumber } = require('internal/validators');

const NANOSECONDS = 1e6;
const EMPTY_MINIMUM = 2 ** 63;

/** @type {(histogram: Histogram, value: number) => void} */
let add;
/**
 * Adds the time since its last call.
 * @type {(histogram: Histogram) => void}
 */
let addDelta;

class Histogram {
  /** @type {number[]} */
  #values = [];
  /** @type {number | undefined} */
  #previous;

  static {
    add = (histogram, value) => histogram.#values.push(value);
    addDelta = (histogram) => {
      const time = now();
      if (histogram.#previous !== undefined) add(histogram, Math.round((time - histogram.#previous) * NANOSECONDS));
      histogram.#previous = time;
    };
  }

  get count() {
    return this.#values.length;
  }

  get min() {
    return this.#values.reduce((least, value) => Math.min(least, value), EMPTY_MINIMUM);
  }

  get max() {
    return this.#values.reduce((most, value) => Math.max(most, value), 0);
  }

  get mean() {
    return this.#values.reduce((sum, value) => sum + value, 0) / this.count;
  }

  get stddev() {
    const { mean } = this;
    return Math.sqrt(this.#values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / this.count);
  }

  get exceeds() {
    return 0;
  }

  get percentiles() {
    return new Map([
      [0, this.min],
      ...[50, 75, 87.5, 100].map((rank) => /** @type {const} */ ([rank, this.percentile(rank)])),
    ]);
  }

  /** @param {number} rank */
  percentile(rank) {
    validateNumber(rank, 'percentile');
    if (!(rank > 0 && rank <= 100)) fail('ERR_OUT_OF_RANGE', 'percentile', '> 0 && <= 100', rank);
    const position = Math.max(1, Math.round((rank / 100) * this.count));
    return this.#values.toSorted((a, b) => a - b)[position - 1] ?? 0;
  }

  reset() {
    this.#values = [];
    this.#previous = undefined;
  }
}

class RecordableHistogram extends Histogram {
  /** @param {number | bigint} value */
  record(value) {
    if (typeof value !== 'bigint') validateInteger(value, 'val', 1);
    add(this, Number(value));
  }

  recordDelta() {
    addDelta(this);
  }
}

/** Records the time between the firings of a timer that keeps nothing alive. */
class ELDHistogram extends Histogram {
  #resolution;
  /** @type {{ refresh(): void } | undefined} */
  #timer;

  /** @param {number} resolution */
  constructor(resolution) {
    super();
    this.#resolution = resolution;
  }

  enable() {
    if (this.#timer) return false;
    // The next sample is scheduled first, so that a stall during this one is seen before any later timer runs.
    const sampleDelay = () => {
      this.#timer.refresh();
      addDelta(this);
    };
    this.#timer = setUnrefTimeout(sampleDelay, this.#resolution);
    return true;
  }

  disable() {
    if (!this.#timer) return false;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    return true;
  }
}

/** @param {{ resolution?: number }} [options] */
function monitorEventLoopDelay({ resolution = 10 } = {}) {
  validateInteger(resolution, 'options.resolution', 1);
  return new ELDHistogram(resolution);
}

module.exports = { createHistogram: () => new RecordableHistogram(), monitorEventLoopDelay };
