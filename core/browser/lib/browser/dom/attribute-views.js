// `style` and `dataset`, whose properties are kept in an element's attributes.

const { setAttribute } = require('browser/dom/tree');

/** The properties that take a length, and so ignore a bare number. */
const LENGTH = /^((min-|max-)?(width|height)|top|right|bottom|left|font-size|(margin|padding)(-\w+)?)$/;

/** @param {string} name */
const hyphenated = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** The declarations in `text`, with their values as written. @param {string} text @returns {Map<string, string>} */
function parseDeclarations(text) {
  const pairs = text.split(';').map((declaration) => /^\s*([\w-]+)\s*:([^]+)/.exec(declaration));
  const normal = (/** @type {string} */ name) => (name.startsWith('--') ? name : name.toLowerCase());
  return new Map(pairs.filter(Boolean).map(([, name, value]) => [normal(name), value.trim()]));
}

/** https://drafts.csswg.org/cssom/#the-cssstyledeclaration-interface @param {any} element Its branch. */
function createStyle(element) {
  const read = () => parseDeclarations(element.attributes.get('style') ?? '');
  const textOf = (declarations = read()) => [...declarations].map(([name, value]) => `${name}: ${value};`).join(' ');

  const style = {
    [Symbol.toStringTag]: 'CSSStyleDeclaration',
    get cssText() {
      return textOf();
    },
    set cssText(text) {
      setAttribute(element, 'style', textOf(parseDeclarations(`${text}`)));
    },
    get length() {
      return read().size;
    },
    getPropertyValue: (/** @type {string} */ name) => read().get(name) ?? '',
    /** @param {string} name @param {unknown} value */
    setProperty(name, value) {
      const text = `${value ?? ''}`.trim().replace(/^0$/, LENGTH.test(name) ? '0px' : '0');
      if (text === style.getPropertyValue(name) || (LENGTH.test(name) && /^(-?[\d.]+|NaN.*)$/.test(text))) return;
      const declarations = read();
      if (text) declarations.set(name, text);
      else declarations.delete(name);
      setAttribute(element, 'style', textOf(declarations));
    },
    removeProperty(/** @type {string} */ name) {
      const old = style.getPropertyValue(name);
      style.setProperty(name, '');
      return old;
    },
  };
  return new Proxy(style, {
    get: (_, key) => (typeof key === 'symbol' || key in style ? style[key] : style.getPropertyValue(hyphenated(key))),
    set(_, key, value) {
      if (typeof key === 'symbol' || key in style) return Reflect.set(style, key, value);
      style.setProperty(hyphenated(key), value);
      return true;
    },
  });
}

/** https://html.spec.whatwg.org/multipage/dom.html#dom-dataset @param {any} element Its branch. */
function createDataset(element) {
  const attributeOf = (/** @type {string | symbol} */ key) => `data-${hyphenated(String(key))}`;
  const keyOf = (/** @type {string} */ name) => name.slice(5).replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());
  const valueOf = (/** @type {string | symbol} */ key) => element.attributes.get(attributeOf(key));
  const write = (/** @type {string | symbol} */ key, /** @type {string | undefined} */ value) => {
    setAttribute(element, attributeOf(key), value);
    return true;
  };
  return new Proxy(Object.create({ [Symbol.toStringTag]: 'DOMStringMap' }), {
    get: (target, key) => valueOf(key) ?? target[key],
    set: (_, key, value) => write(key, `${value}`),
    deleteProperty: (_, key) => write(key, undefined),
    has: (_, key) => valueOf(key) !== undefined,
    ownKeys: () => [...element.attributes.keys()].filter((name) => name.startsWith('data-')).map(keyOf),
    getOwnPropertyDescriptor: (_, key) =>
      valueOf(key) === undefined
        ? undefined
        : { value: valueOf(key), writable: true, enumerable: true, configurable: true },
  });
}

module.exports = { createDataset, createStyle, parseDeclarations };
