// `Stream`, the parent of every stream, with the `pipe` of streams that have no buffer.

const EventEmitter = require('events');
const { legacyClass } = require('internal/legacy-class');
const { ListenerGroup } = require('internal/streams/listener-group');

/** @this {any} @param {object} [options] */
function Stream(options) {
  EventEmitter.call(this, options);
}

module.exports = {
  Stream: legacyClass(Stream, EventEmitter, {
    /** @param {any} destination @param {{ end?: boolean }} [options] */
    pipe(destination, options) {
      const group = new ListenerGroup();
      group.add(this, 'data', (/** @type {unknown} */ chunk) => {
        if (destination.writable && destination.write(chunk) === false) this.pause?.();
      });
      group.add(destination, 'drain', () => this.readable && this.resume?.());
      const passesOn = !destination._isStdio && options?.end !== false;
      for (const [type, method] of [
        ['end', 'end'],
        ['close', 'destroy'],
      ]) {
        group.add(this, type, () => {
          if (passesOn) destination[method]?.();
          group.removeAll();
        });
      }
      group.add(destination, 'close', () => group.removeAll());
      for (const stream of [this, destination]) {
        /** @param {unknown} error */
        const onError = (error) => {
          group.removeAll();
          if (stream.listenerCount('error') === 0) stream.emit('error', error);
        };
        group.add(stream, 'error', onError, 'prependListener');
      }
      destination.emit('pipe', this);
      return destination;
    },
  }),
};
