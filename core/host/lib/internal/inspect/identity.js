// What `inspect` calls an object: its class, its tag and its kind.

const { kindOf } = binding('inspect');

/** @typedef {import('internal/inspect/options').Inspection} Inspection */

const LANGUAGE_CLASS =
  /^(Object|Function|Array|Number|Boolean|String|Symbol|Date|Promise|RegExp|(Aggregate|Eval|Range|Reference|Syntax|Type|URI)?Error|ArrayBuffer|(Uint|Int|Float|BigInt|BigUint)\d+(Clamped)?Array|DataView|(Weak)?(Map|Set)|BigInt|Proxy|WeakRef|FinalizationRegistry|Iterator)$/;

/**
 * The function that `prototype` itself names as its constructor.
 * @param {object} prototype
 * @returns {Function | undefined}
 */
function ownConstructor(prototype) {
  const constructor = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
  return typeof constructor === 'function' ? constructor : undefined;
}

/**
 * Whether `prototype` belongs to a class of the language itself.
 * @param {object} prototype
 */
const isLanguagePrototype = (prototype) => LANGUAGE_CLASS.test(ownConstructor(prototype)?.name ?? '');

/** @param {object} object @param {Function} constructor */
function isInstance(object, constructor) {
  try {
    return object instanceof constructor;
  } catch {
    return false;
  }
}

/**
 * The name of the nearest named class, or null for an object with no prototype.
 * @param {Inspection} inspection
 * @param {object} object
 * @param {number} level
 * @returns {string | null}
 */
function classNameOf(inspection, object, level) {
  for (let link = object; link !== null; link = Object.getPrototypeOf(link)) {
    const constructor = ownConstructor(link);
    if (constructor && constructor.name !== '' && isInstance(object, constructor)) return String(constructor.name);
  }
  const prototype = Object.getPrototypeOf(object);
  if (prototype === null) return null;
  if (inspection.isTooDeep(level)) return `${kindOf(object)} <Complex prototype>`;
  const inherited =
    classNameOf(inspection, prototype, level + 1) ??
    require('internal/inspect').inspect(prototype, { ...inspection.options, customInspect: false, depth: -1 });
  return `${kindOf(object)} <${inherited}>`;
}

class Identity {
  /**
   * @param {Inspection} inspection
   * @param {any} object
   * @param {number} level
   */
  constructor(inspection, object, level) {
    /** Which internal slots the object has. */
    this.kind = kindOf(object);
    this.className = classNameOf(inspection, object, level);
    const tag = object[Symbol.toStringTag];
    const own = typeof tag === 'string' && Object.getOwnPropertyDescriptor(object, Symbol.toStringTag);
    const isListed = own && (own.enumerable || inspection.options.showHidden);
    /**
     * Its `Symbol.toStringTag`, unless that will be printed as a property.
     * @type {string}
     */
    this.tag = typeof tag === 'string' && !isListed ? tag : '';
  }

  /**
   * Such as `Map(2)`, `Cache(2) [Map]` or `[Object: null prototype]`.
   * @param {string} [fallback]
   */
  title(fallback = this.kind, size = '') {
    const { className, tag } = this;
    if (className === null) return `[${fallback}${size}: null prototype]${tag && tag !== fallback ? ` [${tag}]` : ''}`;
    const at = className.indexOf(tag);
    const next = className.charAt(at + tag.length);
    const nameHasTag = tag === '' || (at >= 0 && (next === '' || next !== next.toLowerCase()));
    return nameHasTag ? className + size : `${className}${size} [${tag}]`;
  }

  /** The tag in brackets after a space, if it adds to the class name. */
  get tagSuffix() {
    return this.tag && this.tag !== this.className ? ` [${this.tag}]` : '';
  }
}

module.exports = { Identity, isLanguagePrototype, ownConstructor };
