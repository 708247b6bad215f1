// https://nodejs.org/docs/latest-v22.x/api/events.html#class-eventseventemitterasyncresource-extends-eventemitter

const { AsyncResource } = require('async_hooks');
const EventEmitter = require('events');

/** Its listeners run with the stores of the moment at which it was made. */
class EventEmitterAsyncResource extends EventEmitter {
  #resource;

  /** @param {any} [options] Or a name. */
  constructor(options) {
    super(typeof options === 'string' ? undefined : options);
    const name = typeof options === 'string' ? options : (options?.name ?? new.target.name);
    this.#resource = Object.assign(new AsyncResource(name), { eventEmitter: this });
  }

  get asyncResource() {
    return this.#resource;
  }

  get asyncId() {
    return this.#resource.asyncId();
  }

  /** @param {unknown[]} args */
  emit(...args) {
    return this.#resource.runInAsyncScope(super.emit, this, ...args);
  }

  emitDestroy() {}
}

module.exports = { EventEmitterAsyncResource };
