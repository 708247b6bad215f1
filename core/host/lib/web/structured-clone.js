// https://html.spec.whatwg.org/multipage/structured-data.html#safe-passing-of-structured-data

const { kindOf, peekEntries } = binding('inspect');

/**
 * A value in a form that can move between heaps.
 * @typedef {object} Serialized
 * @property {string} text JSON: the root, then one record per object.
 * @property {ArrayBufferLike[]} buffers Copied, transferred or shared; the records refer to them by index.
 * @property {object[]} handles The transferred objects that are not buffers, such as ports; likewise by index.
 */

const ERROR_CLASSES = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];

/** @type {Record<string, any>} */
const BOXES = { Boolean, Number, String, BigInt };

/** @param {string} message */
const cloneError = (message) => new (require('web/dom-exception').DOMException)(message, 'DataCloneError');

/** @param {any} value */
function uncloneable(value) {
  const kind = kindOf(value);
  const isObject = typeof value === 'object';
  let text = isObject ? `#<${value.constructor?.name ?? 'Object'}>` : String(value);
  if (kind === 'Generator' || kind.endsWith('Iterator')) text = Object.prototype.toString.call(value);
  return cloneError(`${text} could not be cloned.`);
}

/**
 * The ordinary objects that may not be copied, with what to say of each.
 * @type {WeakMap<object, string>}
 */
const uncloneables = new WeakMap();

class Serializer {
  /** @type {unknown[]} */
  records = [];
  /** @type {ArrayBufferLike[]} */
  buffers = [];
  /** @type {Map<object, number>} */
  #indexes = new Map();
  #transfer;
  #handles;

  /** @param {object[]} transfer @param {object[]} handles */
  constructor(transfer, handles) {
    this.#transfer = transfer;
    this.#handles = handles;
  }

  /**
   * What JSON holds exactly stands for itself; anything else is a tagged pair.
   * @param {any} value
   * @returns {unknown}
   */
  reference(value) {
    if (typeof value === 'symbol') throw uncloneable(value);
    if (value === undefined) return ['undefined'];
    if (typeof value === 'bigint') return ['bigint', String(value)];
    if (Object.is(value, -0)) return ['number', '-0'];
    if (typeof value === 'number' && !Number.isFinite(value)) return ['number', String(value)];
    if (Object(value) !== value) return value;
    if (!this.#indexes.has(value)) {
      const index = this.records.push(null) - 1;
      this.#indexes.set(value, index);
      this.records[index] = this.#record(value);
    }
    return ['object', this.#indexes.get(value)];
  }

  /** @param {any} object @param {string[]} keys */
  #properties(object, keys) {
    return keys.map((key) => [key, this.reference(object[key])]);
  }

  /** @param {any} object */
  #record(object) {
    if (this.#handles.includes(object)) return { kind: 'Handle', index: this.#handles.indexOf(object) };
    if (uncloneables.has(object)) throw cloneError(uncloneables.get(object));
    const kind = kindOf(object);
    switch (kind) {
      case 'Object':
      case 'Arguments':
        return { kind: 'Object', properties: this.#properties(object, Object.keys(object)) };
      case 'Array':
        return { kind, length: object.length, properties: this.#properties(object, Object.keys(object)) };
      case 'Map':
      case 'Set': {
        const { keys, values } = peekEntries(object);
        return { kind, entries: keys.map((key, at) => [this.reference(key), this.reference(values?.[at])]) };
      }
      case 'Error': {
        const keys = ['stack', 'message', 'cause'].filter((key) => Object.hasOwn(object, key));
        return { kind, name: String(object.name), hidden: this.#properties(object, keys) };
      }
      case 'Date':
        return { kind, value: this.reference(Date.prototype.getTime.call(object)) };
      case 'RegExp':
        return { kind, source: object.source, flags: object.flags };
      case 'ArrayBuffer':
      case 'SharedArrayBuffer': {
        if (object.detached) throw cloneError('An ArrayBuffer is detached and could not be cloned.');
        const isCopied = kind === 'ArrayBuffer' && !this.#transfer.includes(object);
        return { kind: 'ArrayBuffer', index: this.buffers.push(isCopied ? object.slice(0) : object) - 1 };
      }
      case 'TypedArray':
      case 'DataView': {
        const { buffer, byteOffset, length = object.byteLength } = object;
        return { kind: 'View', type: object[Symbol.toStringTag], buffer: this.reference(buffer), byteOffset, length };
      }
      default:
        if (!(kind in BOXES)) throw uncloneable(object);
        return { kind: 'Box', value: this.reference(BOXES[kind].prototype.valueOf.call(object)) };
    }
  }
}

class Deserializer {
  /** @type {unknown[]} */
  #objects = [];
  #records;
  #attachments;

  /** @param {any[]} records @param {Serialized} attachments */
  constructor(records, attachments) {
    this.#records = records;
    this.#attachments = attachments;
  }

  /** @param {any} reference @returns {any} */
  value(reference) {
    if (!Array.isArray(reference)) return reference;
    const [tag, content] = reference;
    if (tag === 'undefined') return undefined;
    if (tag !== 'object') return tag === 'bigint' ? BigInt(content) : Number(content);
    if (!this.#objects[content]) {
      // Known before it is filled, so that cycles find it.
      this.#objects[content] = this.#create(this.#records[content]);
      this.#fill(this.#objects[content], this.#records[content]);
    }
    return this.#objects[content];
  }

  /** @param {any} record */
  #create(record) {
    switch (record.kind) {
      case 'Array':
        return new Array(record.length);
      case 'Map':
        return new Map();
      case 'Set':
        return new Set();
      case 'Error':
        return new (ERROR_CLASSES.find(({ name }) => name === record.name) ?? Error)();
      case 'Date':
        return new Date(this.value(record.value));
      case 'RegExp':
        return new RegExp(record.source, record.flags);
      case 'Box':
        return Object(this.value(record.value));
      case 'ArrayBuffer':
        return this.#attachments.buffers[record.index];
      case 'Handle':
        return this.#attachments.handles[record.index];
      case 'View':
        return new (Reflect.get(globalThis, record.type))(this.value(record.buffer), record.byteOffset, record.length);
      default:
        return {};
    }
  }

  /** @param {any} object @param {any} record */
  #fill(object, { kind, properties, hidden, entries = [] }) {
    for (const [key, reference] of properties ?? hidden ?? []) {
      const value = this.value(reference);
      Object.defineProperty(object, key, { value, enumerable: !hidden, writable: true, configurable: true });
    }
    for (const [key, value] of entries) {
      if (kind === 'Map') object.set(this.value(key), this.value(value));
      else object.add(this.value(key));
    }
  }
}

/**
 * Copies `value` out of its heap. The buffers in `transfer` are detached; its other members become `handles`.
 * @param {unknown} value
 * @param {Iterable<any>} [transferList]
 * @returns {Serialized}
 */
function serialize(value, transferList = []) {
  const transfer = [...transferList];
  const moved = transfer.filter((item) => kindOf(item) === 'ArrayBuffer');
  if (new Set(moved).size < moved.length) throw cloneError('Transfer list contains duplicate ArrayBuffer');
  if (moved.some((buffer) => buffer.detached)) throw cloneError('An ArrayBuffer is detached and could not be cloned');
  const handles = transfer.filter((item) => !moved.includes(item));
  const serializer = new Serializer(moved, handles);
  const root = serializer.reference(value);
  const taken = new Map(moved.map((buffer) => [buffer, buffer.transfer()]));
  const buffers = serializer.buffers.map((buffer) => taken.get(buffer) ?? buffer);
  return { text: JSON.stringify([root, serializer.records]), buffers, handles };
}

/**
 * The value that `serialize` was given, made anew.
 * @param {Serialized} serialized
 */
function deserialize(serialized) {
  const [root, records] = JSON.parse(serialized.text);
  return new Deserializer(records, serialized).value(root);
}

/** @param {unknown} value @param {{ transfer?: Iterable<unknown> } | null} [options] */
function structuredClone(value, options = undefined) {
  require('web/interface').requireArguments(arguments.length, 'value');
  const transfer = [...(options?.transfer ?? [])];
  for (const item of transfer) {
    if (item?.constructor?.name === 'MessagePort') binding('host').refuse('structuredClone of a port', 'postMessage');
    if (kindOf(item) !== 'ArrayBuffer') throw cloneError('Found invalid object in transferList.');
  }
  return deserialize(serialize(value, transfer));
}

module.exports = { cloneError, deserialize, serialize, structuredClone, uncloneables };
