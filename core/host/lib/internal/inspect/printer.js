// Walks a value for `inspect`: proxies, custom inspectors, cycles, depth and properties.

const { namedKeys, proxyParts } = binding('inspect');
const { Identity, isLanguagePrototype, ownConstructor } = require('internal/inspect/identity');
const { outlineOf } = require('internal/inspect/kinds');
const { displayWidth, layOut } = require('internal/inspect/layout');
const { Inspection } = require('internal/inspect/options');
const { escapeText, primitiveText, quote } = require('internal/inspect/primitives');

const CUSTOM = Symbol.for('nodejs.util.inspect.custom');
const INDEXED_KINDS = ['Array', 'TypedArray', 'String'];
const INHERITED_LEVELS_SHOWN = 3;

class Printer extends Inspection {
  /**
   * The text of `value`, which is `level` objects deep.
   * @param {any} value
   * @param {number} level
   * @returns {string}
   */
  value(value, level) {
    if (Object(value) !== value) return primitiveText(this, value);
    let object = value;
    for (let parts = proxyParts(object); parts; parts = proxyParts(object)) {
      if (parts[0] === null) return this.stylize('<Revoked Proxy>', 'special');
      if (this.options.showProxy) return this.#proxy(parts, level);
      // Looking at the target runs no trap.
      object = parts[0];
    }
    const custom = this.#custom(object, value, level);
    if (custom !== undefined) return custom;
    if (!this.path.includes(object)) return this.#object(object, level);
    if (!this.cycles.has(object)) this.cycles.set(object, this.cycles.size + 1);
    return this.stylize(`[Circular *${this.cycles.get(object)}]`, 'special');
  }

  /**
   * The text of a value inside another.
   * @param {unknown} value
   * @param {number} level
   */
  nested(value, level, columns = 2) {
    this.indentation += columns;
    const text = this.value(value, level);
    this.indentation -= columns;
    return text;
  }

  /**
   * Runs `print` one step further in.
   * @param {() => string} print
   */
  indented(print) {
    this.indentation += 2;
    const text = print();
    this.indentation -= 2;
    return text;
  }

  /**
   * What follows a property's name.
   * @param {object} owner
   * @param {PropertyDescriptor} descriptor
   * @param {number} level
   */
  propertyValue(owner, { value, get, set }, level, columns = 2) {
    if (!get) return set ? this.stylize('[Setter]', 'special') : this.nested(value, level, columns);
    const label = set ? 'Getter/Setter' : 'Getter';
    const { getters } = this.options;
    if (getters !== true && getters !== (set ? 'set' : 'get')) return this.stylize(`[${label}]`, 'special');
    let text;
    try {
      const result = get.call(owner);
      text = this.nested(result, level);
      if (typeof result === 'object' && result !== null) return `${this.stylize(`[${label}]`, 'special')} ${text}`;
    } catch (error) {
      text = `<Inspection threw (${/** @type {Error} */ (error).message})>`;
    }
    return `${this.stylize(`[${label}:`, 'special')} ${text}${this.stylize(']', 'special')}`;
  }

  /** @param {unknown[]} parts @param {number} level */
  #proxy(parts, level) {
    if (this.isTooDeep(level)) return this.stylize('Proxy [Array]', 'special');
    const entries = parts.map((part) => this.nested(part, level + 1));
    return layOut(this, { label: '', open: 'Proxy [', close: ']' }, entries, level + 1);
  }

  /**
   * @param {any} object
   * @param {unknown} receiver
   * @param {number} level
   */
  #custom(object, receiver, level) {
    const method = this.options.customInspect && object[CUSTOM];
    if (typeof method !== 'function' || ownConstructor(object)?.prototype === object) return undefined;
    const { inspect } = require('internal/inspect');
    if (method === inspect) return undefined;
    const depth = this.options.depth === null ? null : this.options.depth - level;
    const result = method.call(receiver, depth, { stylize: this.stylize, ...this.options }, inspect);
    if (result === receiver) return undefined;
    return typeof result === 'string' ? result.replaceAll('\n', this.newline()) : this.value(result, level);
  }

  /**
   * @param {object} object
   * @param {string} kind
   * @returns {PropertyKey[]}
   */
  #keys(object, kind) {
    const keys = INDEXED_KINDS.includes(kind) ? namedKeys(object) : Reflect.ownKeys(object);
    // Asking about a module's export throws until it is initialized.
    if (kind === 'Module') return keys.filter((key) => this.options.showHidden || typeof key === 'string');
    return this.options.showHidden
      ? keys
      : keys.filter((key) => Object.prototype.propertyIsEnumerable.call(object, key));
  }

  /** @param {PropertyKey} key @param {boolean | undefined} enumerable */
  #keyText(key, enumerable) {
    const text = String(key);
    if (typeof key === 'symbol') return `[${this.stylize(escapeText(text), 'symbol')}]`;
    if (key === '__proto__') return "['__proto__']";
    if (!enumerable) return `[${escapeText(text)}]`;
    return /^[a-zA-Z_]\w*$/.test(text) ? this.stylize(text, 'name') : this.stylize(quote(text), 'string');
  }

  /**
   * @param {object} holder
   * @param {PropertyKey} key
   * @param {number} level
   * @param {boolean} inList
   */
  #property(holder, key, level, inList, owner = holder) {
    let descriptor;
    try {
      descriptor = Object.getOwnPropertyDescriptor(holder, key) ?? { enumerable: true };
    } catch {
      return `${this.#keyText(key, true)}: ${this.stylize('<uninitialized>', 'special')}`;
    }
    const isTight = this.options.compact === true && !inList;
    const text = this.propertyValue(owner, descriptor, level, isTight ? 3 : 2);
    const gap = isTight && displayWidth(text) > this.options.breakLength ? this.newline(3) : ' ';
    return `${this.#keyText(key, descriptor.enumerable)}:${gap}${text}`;
  }

  /**
   * For `showHidden`: data and accessors that the program's own prototypes hold.
   * @param {object} object
   * @param {number} level
   */
  #inherited(object, level) {
    const entries = [];
    const taken = new Set(['constructor', ...Reflect.ownKeys(object)]);
    let holder = Object.getPrototypeOf(object);
    this.path.push(object);
    for (let step = 0; step < INHERITED_LEVELS_SHOWN && holder && !isLanguagePrototype(holder); step++) {
      for (const key of Reflect.ownKeys(holder)) {
        if (taken.has(key)) continue;
        taken.add(key);
        if (typeof Object.getOwnPropertyDescriptor(holder, key)?.value === 'function') continue;
        const entry = this.#property(holder, key, level, false, object);
        entries.push(this.options.colors ? `\x1b[2m${entry}\x1b[22m` : entry);
      }
      holder = Object.getPrototypeOf(holder);
    }
    this.path.pop();
    return entries;
  }

  /** @param {object} object @param {number} level */
  #object(object, level) {
    const identity = new Identity(this, object, level);
    const keys = this.#keys(object, identity.kind);
    const { label = '', style, open = '{', list, contents } = outlineOf(this, object, identity, keys);
    const frame = { label, open, close: list ? ']' : '}', list };
    const isTooDeep = this.isTooDeep(level);
    const inherited = this.options.showHidden && !isTooDeep ? this.#inherited(object, level) : [];

    const isEmpty = !contents && keys.length + inherited.length === 0;
    if (isEmpty || (isTooDeep && identity.kind === 'RegExp')) {
      if (!label) return open + frame.close;
      return style ? this.stylize(label, style) : label;
    }
    const name = () => identity.title(identity.kind === identity.tag ? 'Object' : identity.kind);
    if (isTooDeep) return this.stylize(identity.className === null ? name() : `[${name()}]`, 'special');

    const { indentation, path } = this;
    const pathLength = path.length;
    path.push(object);
    this.latestLevel = level + 1;
    let entries;
    try {
      const members = contents?.(level + 1) ?? [];
      const properties = keys.map((key) => this.#property(object, key, level + 1, Boolean(list)));
      entries = this.#sort(members, properties.concat(inherited), Boolean(list));
    } catch (error) {
      if (!(error instanceof RangeError) || error.message !== 'Maximum call stack size exceeded') throw error;
      this.indentation = indentation;
      return this.stylize(`[${name()}: Inspection interrupted prematurely. ${error.message}.]`, 'special');
    } finally {
      path.length = pathLength;
    }
    this.#markCycle(object, frame);
    return layOut(this, frame, entries, level + 1);
  }

  /**
   * The elements of a list keep their order.
   * @param {string[]} members
   * @param {string[]} properties
   * @param {boolean} isList
   */
  #sort(members, properties, isList) {
    const { sorted } = this.options;
    if (!sorted) return members.concat(properties);
    const compare = sorted === true ? undefined : sorted;
    return isList ? members.concat(properties.sort(compare)) : members.concat(properties).sort(compare);
  }

  /** @param {object} object @param {import('internal/inspect/layout').Frame} frame */
  #markCycle(object, frame) {
    if (!this.cycles.has(object)) return;
    const reference = this.stylize(`<ref *${this.cycles.get(object)}>`, 'special');
    if (this.options.compact === true) frame.open = `${reference} ${frame.open}`;
    else frame.label = frame.label ? `${reference} ${frame.label}` : reference;
  }
}

module.exports = { CUSTOM, Printer };
