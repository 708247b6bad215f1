// Listeners that are added one by one and removed together.

class ListenerGroup {
  /** @type {[any, string, Function][]} */
  #entries = [];

  /**
   * @param {any} emitter
   * @param {string} type
   * @param {Function} listener
   * @param {'on' | 'once' | 'prependListener'} [method]
   */
  add(emitter, type, listener, method = 'on') {
    (emitter[method] ?? emitter.on).call(emitter, type, listener);
    this.#entries.push([emitter, type, listener]);
  }

  removeAll() {
    for (const [emitter, type, listener] of this.#entries.splice(0)) emitter.removeListener(type, listener);
  }
}

module.exports = { ListenerGroup };
