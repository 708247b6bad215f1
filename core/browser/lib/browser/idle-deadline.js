// https://w3c.github.io/requestidlecallback/#the-idledeadline-interface

const page = binding('page');

class IdleDeadline {
  #end;
  #didTimeout;

  /** @param {number} end @param {boolean} didTimeout */
  constructor(end, didTimeout) {
    this.#end = end;
    this.#didTimeout = didTimeout;
  }

  get didTimeout() {
    return this.#didTimeout;
  }

  timeRemaining() {
    return Math.max(0, Math.floor((this.#end - page.now()) * 10) / 10);
  }
}

require('web/interface').defineInterface(IdleDeadline);

module.exports = {
  createIdleDeadline: (/** @type {number} */ end, /** @type {boolean} */ late) => new IdleDeadline(end, late),
};
