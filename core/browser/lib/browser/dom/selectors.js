// Simple selectors and their combinators. https://drafts.csswg.org/selectors/

const { DOCUMENT, ELEMENT } = require('browser/dom/tree');
const { fail } = require('browser/failures');

/** @typedef {(element: any) => boolean} Test Whether the branch of an element matches. */

const NAME = String.raw`(?:-?[A-Za-z_\x80-\uffff]|--|\\[^\da-fA-F])(?:[\w\x80-\uffff-]|\\[^\da-fA-F])*`;
const TAG = new RegExp(String.raw`\*|${NAME}`, 'y');
const ID_OR_CLASS = new RegExp(`([#.])(${NAME})`, 'y');
const ATTRIBUTE = new RegExp(String.raw`\[\s*(${NAME})\s*(?:([~|^$*]?)=\s*("[^"]*"|'[^']*'|${NAME})\s*(i\s*)?)?]`, 'y');
const PSEUDO = /:(:?[\w-]+)(\()?/y;
const POSITION = /\s*(?:(odd)|(even)|([+-]?\d*)n(?:\s*([+-])\s*(\d+))?|([+-]?\d+))\s*\)/y;

/** @type {Record<string, (actual: string, wanted: string) => boolean>} */
const COMPARISONS = {
  '': (actual, wanted) => actual === wanted,
  '~': (actual, wanted) => wanted !== '' && actual.split(/\s+/).includes(wanted),
  '|': (actual, wanted) => `${actual}-`.startsWith(`${wanted}-`),
  '^': (actual, wanted) => wanted !== '' && actual.startsWith(wanted),
  $: (actual, wanted) => wanted !== '' && actual.endsWith(wanted),
  '*': (actual, wanted) => wanted !== '' && actual.includes(wanted),
};

/** @param {any} element @returns {any[]} */
const siblingsOf = (element) => element.parent?.elements ?? [element];
/** @param {any} element */
const earlierSiblings = (element) => siblingsOf(element).slice(0, siblingsOf(element).indexOf(element));
/** @param {any} element */
const ancestorsOf = (element) => element.lineage.slice(1).filter((/** @type {any} */ { type }) => type === ELEMENT);

/** Where the left side of a combinator may match. @type {Record<string, (element: any) => any[]>} */
const COMBINATORS = {
  '': ancestorsOf,
  '>': (element) => ancestorsOf(element).slice(0, 1),
  '~': earlierSiblings,
  '+': (element) => earlierSiblings(element).slice(-1),
};

/** @type {Record<string, Test>} */
const STATES = {
  __proto__: null,
  root: ({ parent }) => parent?.type === DOCUMENT,
  empty: (element) => element.elements.length === 0 && element.text === '',
  'only-child': (element) => siblingsOf(element).length === 1,
  checked: ({ node }) => node.checked === true,
  disabled: ({ node }) => node.disabled === true,
  enabled: ({ node }) => node.disabled === false,
};

/** @param {string} name */
const unescaped = (name) => name.replace(/\\(.)/g, '$1');

/** @param {string} name @param {string | undefined} operator @param {string} wanted @returns {Test} */
function attributeTest(name, operator, wanted, fold = (/** @type {string} */ text) => text) {
  return ({ attributes }) =>
    attributes.has(name) && (operator === undefined || COMPARISONS[operator](fold(attributes.get(name)), fold(wanted)));
}

/** Whether an element is at `step * n + first` among its siblings, counted as `name` says. @returns {Test} */
function positionTest(/** @type {string} */ name, /** @type {number} */ step, /** @type {number} */ first) {
  return (element) => {
    const peers = siblingsOf(element).filter((peer) => name.endsWith('child') || peer.name === element.name);
    const distance = (name.includes('last') ? peers.reverse() : peers).indexOf(element) + 1 - first;
    return step === 0 ? distance === 0 : distance % step === 0 && distance / step >= 0;
  };
}

class Parser {
  #at = 0;

  /** @param {string} text @param {any} scope @param {(unsupported?: string) => any} stop */
  constructor(text, scope, stop) {
    this.text = text;
    this.scope = scope;
    this.stop = stop;
  }

  /** @param {RegExp} pattern A sticky one. */
  #read(pattern) {
    pattern.lastIndex = this.#at;
    const match = pattern.exec(this.text);
    if (match) this.#at = pattern.lastIndex;
    return match;
  }

  /** @param {RegExp} end @returns {Test} */
  list(end) {
    const alternatives = [];
    do alternatives.push(this.#complex());
    while (this.#read(/\s*,/y));
    if (!this.#read(end)) this.stop(/\\[\da-f]|\|/i.test(this.text) ? this.text : undefined);
    return (element) => alternatives.some((test) => test(element));
  }

  /** @returns {Test} */
  #complex() {
    this.#read(/\s*/y);
    let test = this.#compound();
    for (let link; (link = this.#read(/\s*([>+~])\s*|\s+(?=[^\s,)])/y));) {
      const [left, candidates, right] = [test, COMBINATORS[link[1] ?? ''], this.#compound()];
      test = (element) => right(element) && candidates(element).some(left);
    }
    return test;
  }

  /** @returns {Test} */
  #compound() {
    const tag = this.#read(TAG)?.[0].toLowerCase();
    /** @type {Test[]} */
    const tests = tag ? [({ name }) => tag === '*' || name === tag] : [];
    for (let test; (test = this.#simple());) tests.push(test);
    if (tests.length === 0) this.stop(/\\[\da-f]/i.test(this.text) ? this.text : undefined);
    return (element) => tests.every((test) => test(element));
  }

  /** @returns {Test | undefined} */
  #simple() {
    let match = this.#read(ID_OR_CLASS);
    if (match)
      return attributeTest(match[1] === '#' ? 'id' : 'class', match[1] === '#' ? '' : '~', unescaped(match[2]));
    if ((match = this.#read(ATTRIBUTE))) {
      const [, name, operator, value = '', ignoresCase] = match;
      const wanted = unescaped(value.replace(/^(["'])(.*)\1$/s, '$2'));
      return attributeTest(
        name.toLowerCase(),
        operator,
        wanted,
        ignoresCase ? (text) => text.toLowerCase() : undefined,
      );
    }
    match = this.#read(PSEUDO);
    return match ? this.#pseudo(match[1].toLowerCase(), match[2] !== undefined) : undefined;
  }

  /** @param {string} name @param {boolean} hasArgument @returns {Test} */
  #pseudo(name, hasArgument) {
    if (hasArgument && /^(not|is|where)$/.test(name)) {
      const test = this.list(/\s*\)/y);
      return (element) => test(element) !== (name === 'not');
    }
    if (hasArgument && /^nth-(last-)?(child|of-type)$/.test(name)) {
      const [, odd, even, factor, sign = '', offset = '0', only] = this.#read(POSITION) ?? this.stop(`:${name}()`);
      if (factor === undefined) return positionTest(name, only ? 0 : 2, odd ? 1 : even ? 0 : Number(only));
      return positionTest(name, Number(/\d/.test(factor) ? factor : `${factor}1`), Number(sign + offset));
    }
    if (hasArgument) return this.stop(`:${name}()`);
    if (/^(first|last)-(child|of-type)$/.test(name)) return positionTest(name, 0, 1);
    if (name === 'scope') return this.scope?.type === ELEMENT ? (element) => element === this.scope : STATES.root;
    return STATES[name] ?? this.stop(`:${name}`);
  }
}

/**
 * @param {string} method For the error, such as 'Document.querySelector'.
 * @param {unknown} selector
 * @param {any} [scope]
 */
function compileSelector(method, selector, scope) {
  const text = `${selector}`;
  /** @param {string} [unsupported] */
  const stop = (unsupported) => {
    if (unsupported) return binding('host').refuse(`the selector ${unsupported}`);
    return fail(method, text ? `'${text}' is not a valid selector.` : 'The provided selector is empty.', 'SyntaxError');
  };
  return new Parser(text, scope, stop).list(/\s*$/y);
}

/** The test of a style rule, which never matches if it is not understood. @param {string} text @returns {Test} */
function compileRuleSelector(text) {
  const stop = () => {
    throw new SyntaxError(text);
  };
  try {
    return new Parser(text, undefined, stop).list(/\s*$/y);
  } catch {
    return () => false;
  }
}

module.exports = { compileRuleSelector, compileSelector };
