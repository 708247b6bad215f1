// A worker's stdio, which is messages to and from its parent.
//
// The worker sends one write, and holds the later ones until the parent asks for more. So its output can come after
// messages that it posted later.

const { note } = binding('threads');
const { packPlain } = require('internal/worker/endpoint');

/** @typedef {'stdout' | 'stderr'} StreamName */
/** @typedef {InstanceType<typeof import('./endpoint.js').Endpoint>} Control */

/** @type {StreamName[]} */
const STREAMS = ['stdout', 'stderr'];

/** The worker's half. */
class OutputSender {
  #control;
  /** For each stream whose last write has not been answered, the writes since. @type {Map<StreamName, string[]>} */
  #held = new Map();
  #isFlushing = false;
  /** Whether the worker reads its stdin, which also keeps it alive. */
  #isReading = false;

  /** @param {Control} control */
  constructor(control) {
    this.#control = control;
  }

  /** @param {StreamName} stream @param {string[]} chunks */
  #send(stream, chunks) {
    if (!this.#isFlushing) this.#held.set(stream, []);
    const appearance = { step: 'worker.output', value: chunks.join('').trimEnd() };
    this.#control.post(packPlain({ type: 'output', stream, chunks }), appearance);
  }

  #updateReference() {
    this.#control.setReferenced(this.#held.size > 0 || this.#isReading);
  }

  /** @param {StreamName} stream @param {string} text */
  write(stream, text) {
    const held = this.#held.get(stream);
    if (held) note('worker.outputHeld', held.push(text));
    else this.#send(stream, [text]);
    this.#updateReference();
  }

  /** The parent is ready for more. @param {StreamName[]} streams */
  resume(streams) {
    for (const stream of streams) {
      const held = this.#held.get(stream);
      this.#held.delete(stream);
      if (held?.length) this.#send(stream, held);
    }
    this.#updateReference();
  }

  /** From now on nothing is held. */
  flush() {
    this.#isFlushing = true;
    this.resume(STREAMS);
  }

  /** @param {boolean} isReading */
  setReading(isReading) {
    this.#isReading = isReading;
    this.#updateReference();
  }
}

/** The parent's half. */
class OutputReceiver {
  #control;
  /** The streams that go on to the parent's own. */
  #piped;
  /** @type {Map<StreamName, any>} */
  #streams = new Map();
  #hasEnded = false;
  /** @type {object | null} */
  stdin = null;

  /** @param {Control} control @param {Record<string, unknown>} options */
  constructor(control, options) {
    this.#control = control;
    this.#piped = STREAMS.filter((name) => !options[name]);
    if (options.stdin) this.stdin = this.#createStdin();
  }

  #createStdin() {
    /** @param {Uint8Array | null} chunk @param {Function} callback */
    const send = (chunk, callback) => {
      this.#control.post(packPlain({ type: 'input', chunk }), { step: 'worker.input', label: 'stdin' });
      callback();
    };
    return new (require('stream').Writable)({
      write: (/** @type {Uint8Array} */ chunk, /** @type {string} */ _, /** @type {Function} */ callback) =>
        send(chunk, callback),
      final: (/** @type {Function} */ callback) => send(null, callback),
    });
  }

  /** @param {StreamName[]} streams */
  #askForMore(streams) {
    if (streams.length === 0 || this.#control.isClosed) return;
    this.#control.post(packPlain({ type: 'more', streams }), { step: 'worker.outputWanted', label: 'more output' });
  }

  begin() {
    this.#askForMore(this.#piped);
  }

  /** `worker.stdout` or `worker.stderr`, which is made on first use. @param {StreamName} name */
  streamOf(name) {
    if (!this.#streams.has(name)) {
      const read = () => {
        if (this.#piped.includes(name)) return;
        this.#control.setReferenced(true);
        this.#askForMore([name]);
      };
      this.#streams.set(name, new (require('stream').Readable)({ read }));
      if (this.#piped.includes(name)) this.#streams.get(name).resume();
      if (this.#hasEnded) this.#streams.get(name).push(null);
    }
    return this.#streams.get(name);
  }

  /** @param {{ stream: StreamName, chunks: string[] }} news */
  onNews({ stream, chunks }) {
    const isPiped = this.#piped.includes(stream);
    for (const chunk of chunks) {
      if (isPiped) require('internal/console').writeTo(stream === 'stdout' ? 1 : 2, chunk);
      if (!isPiped || this.#streams.has(stream)) this.streamOf(stream).push(chunk);
    }
    if (isPiped) this.#askForMore([stream]);
  }

  end() {
    this.#hasEnded = true;
    for (const stream of this.#streams.values()) stream.push(null);
  }
}

module.exports = { OutputReceiver, OutputSender };
