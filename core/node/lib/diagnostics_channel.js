// https://nodejs.org/docs/latest-v22.x/api/diagnostics_channel.html

const { reportError } = require('internal/runtime');
const { validateFunction } = require('internal/validators');

/** The channels on which Node itself publishes. */
const BUILT_IN = /^(tracing:)?(console|http2?|net|module|child_process|process|worker_threads|udp|undici)([.:]|$)/;

class Channel {
  /** @type {Function[]} */
  #subscribers = [];

  /** @param {string | symbol} name */
  constructor(name) {
    this.name = name;
  }

  get hasSubscribers() {
    return this.#subscribers.length > 0;
  }

  /** @param {Function} subscriber */
  subscribe(subscriber) {
    validateFunction(subscriber, 'subscription');
    if (BUILT_IN.test(String(this.name)))
      binding('host').refuse(`the channel '${String(this.name)}'`, 'a channel of your own');
    this.#subscribers = [...this.#subscribers, subscriber];
  }

  /** @param {Function} subscriber */
  unsubscribe(subscriber) {
    const index = this.#subscribers.indexOf(subscriber);
    if (index >= 0) this.#subscribers = this.#subscribers.toSpliced(index, 1);
    return index >= 0;
  }

  /** @param {unknown} message */
  publish(message) {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(message, this.name);
      } catch (error) {
        reportError(error);
      }
    }
  }

  bindStore() {
    binding('host').refuse('channel.bindStore', 'AsyncLocalStorage.run');
  }

  /** @param {unknown} message @param {Function} fn @param {unknown} [self] @param {unknown[]} args */
  runStores(message, fn, self, ...args) {
    this.publish(message);
    return Reflect.apply(fn, self, args);
  }
}

/** @type {Map<string | symbol, Channel>} */
const channels = new Map();

/** @param {string | symbol} name */
const channel = (name) => channels.get(name) ?? channels.set(name, new Channel(name)).get(name);

module.exports = {
  Channel,
  channel,
  /** @param {string | symbol} name */
  hasSubscribers: (name) => channel(name).hasSubscribers,
  /** @param {string | symbol} name @param {Function} subscriber */
  subscribe: (name, subscriber) => channel(name).subscribe(subscriber),
  /** @param {string | symbol} name @param {Function} subscriber */
  unsubscribe: (name, subscriber) => channel(name).unsubscribe(subscriber),
};
