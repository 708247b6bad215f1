// A stream's buffer as the trace shows it.

const { gauge } = binding('host');

let count = 0;

class Gauge {
  #key = ++count;
  #title;
  #level = 0;

  /** @param {string} title */
  constructor(title) {
    this.#title = title;
  }

  /** It first appears when it holds something. @param {number} level @param {number} limit */
  show(level, limit, isStep = false) {
    if (level === this.#level) return;
    this.#level = level;
    gauge(this.#key, this.#title, level, limit, isStep);
  }

  hide() {
    gauge(this.#key);
  }
}

module.exports = { Gauge };
