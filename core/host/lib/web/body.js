// What Request and Response share: https://fetch.spec.whatwg.org/#body-mixin
// A body becomes a ReadableStream only if the program asks for one, which keeps the usual trace short.

const { decode, encode } = binding('encoding');
const { kindOf } = binding('inspect');
const { bytesOf, isAnyArrayBuffer, joinBytes } = require('internal/bytes');
const { afterJobs } = require('internal/promises');
const runtime = require('internal/runtime');

/**
 * Bytes that are still arriving. `read` gives undefined at the end.
 * @typedef {{ read(): Promise<Uint8Array | undefined>, cancel(reason: unknown): void }} Supply
 */

/** How many microtasks Node's own reading takes for a body that it has at hand, and for none. */
const JOBS_FOR_BYTES = 6;
const JOBS_FOR_NOTHING = 1;

/** @param {any} value */
const tagOf = (value) => value?.[Symbol.toStringTag];

/** @param {string} text */
const utf8 = (text) => new Uint8Array(encode(text, 'utf8'));

/** @param {() => Promise<Uint8Array | undefined>} produce @returns {Supply} */
function supplyOnce(produce) {
  let isSpent = false;
  return {
    async read() {
      if (isSpent) return undefined;
      isSpent = true;
      return produce();
    },
    cancel() {},
  };
}

class Body {
  /** All of it, if that is known. @type {Uint8Array | undefined} */
  bytes;
  /** @type {Supply | undefined} */
  #supply;
  /** @type {any} */
  #stream;
  #isTaken = false;

  /** @param {{ bytes?: Uint8Array, supply?: Supply, stream?: unknown }} content */
  constructor({ bytes, supply, stream }) {
    this.bytes = bytes;
    this.#supply = supply ?? (bytes && supplyOnce(async () => bytes.slice()));
    this.#stream = stream;
  }

  get isUsed() {
    return this.#isTaken || Boolean(this.#stream && require('web/streams/readable').sourceOf(this.#stream).isDisturbed);
  }

  get isUnusable() {
    return this.isUsed || Boolean(this.#stream?.locked);
  }

  get stream() {
    if (this.#stream) return this.#stream;
    const supply = this.#supply;
    this.#stream = new (require('web/streams/readable').interfaces.ReadableStream)({
      type: 'bytes',
      /** @param {any} controller */
      async pull(controller) {
        const chunk = await supply.read();
        if (chunk?.length > 0) controller.enqueue(new Uint8Array(chunk));
        else controller.close();
      },
      cancel: (/** @type {unknown} */ reason) => supply.cancel(reason),
    });
    if (this.#isTaken) this.#stream.getReader();
    return this.#stream;
  }

  /** Uses the body up. @returns {Supply} */
  take() {
    this.#isTaken = true;
    if (!this.#stream) return this.#supply;
    const reader = this.#stream.getReader();
    return { read: async () => (await reader.read()).value, cancel: (reason) => reader.cancel(reason) };
  }

  /** Uses the body up, and gives one with its content. */
  handOver() {
    return new Body({ bytes: this.bytes, supply: this.bytes ? void this.take() : this.take() });
  }

  clone() {
    if (this.bytes) return new Body({ bytes: this.bytes });
    const [kept, stream] = this.stream.tee();
    this.#stream = kept;
    return new Body({ stream });
  }
}

/** @param {AsyncIterable<any>} iterable @returns {Supply} */
function supplyFrom(iterable) {
  const iterator = iterable[Symbol.asyncIterator]();
  return {
    async read() {
      const { done, value } = await iterator.next();
      if (done) return undefined;
      return typeof value === 'string' ? utf8(value) : value;
    },
    cancel: () => iterator.return?.(),
  };
}

/**
 * https://fetch.spec.whatwg.org/#concept-bodyinit-extract
 * @param {any} init
 * @returns {{ body: Body, type?: string, isStream?: boolean }}
 */
function extractBody(init) {
  if (ArrayBuffer.isView(init) || isAnyArrayBuffer(init)) return { body: new Body({ bytes: bytesOf(init).slice() }) };
  if (tagOf(init) === 'ReadableStream') return { body: new Body({ stream: init }), isStream: true };
  if (tagOf(init) === 'Blob')
    return { body: new Body({ bytes: require('web/blob').contentOf(init) }), type: init.type };
  if (kindOf(init) && init[Symbol.asyncIterator])
    return { body: new Body({ supply: supplyFrom(init) }), isStream: true };
  const type = tagOf(init) === 'URLSearchParams' ? 'application/x-www-form-urlencoded' : 'text/plain';
  return { body: new Body({ bytes: utf8(`${init}`) }), type: `${type};charset=UTF-8` };
}

/**
 * @template T
 * @param {Body | null} body
 * @param {(bytes: Uint8Array) => T} convert
 */
async function consume(body, convert) {
  if (body?.isUnusable) throw new TypeError('Body is unusable: Body has already been read');
  const supply = body?.take();
  const parts = [];
  if (body && !body.bytes) for (let part; (part = await supply.read());) parts.push(part);
  const bytes = body?.bytes?.slice() ?? joinBytes(parts);
  // A browser hands a body over in a task.
  if (runtime.readBody && body?.bytes) await runtime.readBody();
  if (runtime.readBody) return convert(bytes);
  if (!body || body.bytes) await afterJobs(1 + (body ? JOBS_FOR_BYTES : JOBS_FOR_NOTHING));
  return convert(bytes);
}

/** @param {Uint8Array} bytes */
const toText = (bytes) => decode(bytes, 'utf8').replace(/^\ufeff/, '');

/**
 * Gives an interface the members of the mixin.
 * @param {Function} Interface
 * @param {(object: any) => Body | null} bodyOf
 */
function includeBody(Interface, bodyOf) {
  /** @type {Record<string, any> & ThisType<any>} */
  const members = {
    get body() {
      return bodyOf(this)?.stream ?? null;
    },
    get bodyUsed() {
      return bodyOf(this)?.isUsed ?? false;
    },
    arrayBuffer() {
      return consume(bodyOf(this), (bytes) => bytes.buffer);
    },
    blob() {
      const type = this.headers.get('content-type')?.replaceAll('; ', ';') ?? '';
      return consume(bodyOf(this), (bytes) => new (require('web/blob').Blob)([bytes], { type }));
    },
    bytes() {
      return consume(bodyOf(this), (bytes) => bytes);
    },
    formData() {
      binding('host').refuse('FormData', 'text() and URLSearchParams');
    },
    json() {
      return consume(bodyOf(this), (bytes) => JSON.parse(toText(bytes)));
    },
    text() {
      return consume(bodyOf(this), toText);
    },
  };
  Object.defineProperties(Interface.prototype, Object.getOwnPropertyDescriptors(members));
}

module.exports = { Body, extractBody, includeBody };
