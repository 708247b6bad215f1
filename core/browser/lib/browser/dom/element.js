// https://dom.spec.whatwg.org/#interface-element

const { RAW_TEXT, innerMarkup, outerMarkup, parseMarkup } = require('browser/dom/markup');
const { ChildNode, ParentNode, completeInterface } = require('browser/dom/mixins');
const { Node, branchOf, checkInsertion, nodeOf, textBranch } = require('browser/dom/node');
const { compileSelector } = require('browser/dom/selectors');
const tree = require('browser/dom/tree');
const { fail, requireCount } = require('browser/failures');

/** @param {unknown} name */
const lowered = (name) => `${name}`.toLowerCase();

/** @param {string} method @param {any} element @param {unknown} where @param {any} branch */
function insertAdjacent(method, element, where, branch) {
  const places = {
    beforebegin: [element.parent, element],
    afterbegin: [element, element.children[0]],
    beforeend: [element],
    afterend: [element.parent, element.sibling(1)],
  };
  const fault = `The value provided ('${where}') is not one of 'beforeBegin', 'afterBegin', 'beforeEnd', or 'afterEnd'.`;
  if (!Object.hasOwn(places, lowered(where))) fail(method, fault, 'SyntaxError');
  const [parent, next] = places[lowered(where)];
  if (!parent) return null;
  checkInsertion(method, parent, branch);
  tree.insert(parent, branch, next);
  return branch.node;
}

/**
 * Adds properties that mirror attributes. Each default gives the type: a string, a boolean or a number.
 * @param {Function} Interface
 * @param {Record<string, string | boolean | number>} defaults
 */
function reflect({ prototype }, defaults) {
  for (const [key, usual] of Object.entries(defaults)) {
    const name = { className: 'class', htmlFor: 'for' }[key] ?? key.toLowerCase();
    Object.defineProperty(prototype, key, {
      get() {
        const value = branchOf(this).attributes.get(name);
        if (value === undefined) return usual;
        return typeof usual === 'string' ? value : typeof usual === 'boolean' || Number(value);
      },
      set(value) {
        tree.setAttribute(branchOf(this), name, typeof usual !== 'boolean' ? `${value}` : value ? '' : undefined);
      },
      enumerable: true,
      configurable: true,
    });
  }
}

class Element extends Node {
  /** @type {any} */
  #classList;

  /** @param {symbol} key @param {string} name */
  constructor(key, name) {
    super(key, tree.ELEMENT, name);
    branchOf(this).attributes = new Map();
  }

  get tagName() {
    return this.nodeName;
  }

  get localName() {
    return branchOf(this).name;
  }

  get classList() {
    this.#classList ??= new (require('browser/dom/token-list').DOMTokenList)(branchOf(this));
    // Asking for an item brings the list's indices up to date.
    this.#classList.item(0);
    return this.#classList;
  }

  set classList(value) {
    this.classList.value = value;
  }

  /** @param {unknown} name */
  getAttribute(name) {
    return branchOf(this).attributes.get(lowered(name)) ?? null;
  }

  getAttributeNames() {
    return [...branchOf(this).attributes.keys()];
  }

  /** @param {unknown} name */
  hasAttribute(name) {
    return branchOf(this).attributes.has(lowered(name));
  }

  hasAttributes() {
    return branchOf(this).attributes.size > 0;
  }

  /** @param {unknown} name @param {unknown} value */
  setAttribute(name, value) {
    const method = 'Element.setAttribute';
    requireCount(method, arguments.length, 2);
    if (!/^[^\s/=>]+$/.test(`${name}`))
      fail(method, `'${name}' is not a valid attribute name.`, 'InvalidCharacterError');
    tree.setAttribute(branchOf(this), lowered(name), `${value}`);
  }

  /** @param {unknown} name */
  removeAttribute(name) {
    tree.setAttribute(branchOf(this), lowered(name), undefined);
  }

  /** @param {unknown} name @param {unknown} [force] */
  toggleAttribute(name, force = undefined) {
    const isThere = this.hasAttribute(name);
    const isWanted = force === undefined ? !isThere : Boolean(force);
    if (isWanted !== isThere) tree.setAttribute(branchOf(this), lowered(name), isWanted ? '' : undefined);
    return isWanted;
  }

  /** @param {unknown} selector */
  matches(selector) {
    return compileSelector('Element.matches', selector, branchOf(this))(branchOf(this));
  }

  /** @param {unknown} selector */
  closest(selector) {
    const test = compileSelector('Element.closest', selector, branchOf(this));
    return nodeOf(branchOf(this).lineage.find((/** @type {any} */ each) => each.type === tree.ELEMENT && test(each)));
  }

  get innerHTML() {
    return innerMarkup(branchOf(this));
  }

  set innerHTML(value) {
    const markup = value === null ? '' : `${value}`;
    if (RAW_TEXT.test(this.localName)) this.textContent = markup;
    else tree.replaceChildren(branchOf(this), tree.take(parseMarkup(markup)));
  }

  get outerHTML() {
    return outerMarkup(branchOf(this));
  }

  set outerHTML(value) {
    if (branchOf(this).parent) tree.replace(branchOf(this), parseMarkup(`${value}`));
  }

  /** @param {unknown} where @param {unknown} markup */
  insertAdjacentHTML(where, markup) {
    insertAdjacent('Element.insertAdjacentHTML', branchOf(this), where, parseMarkup(`${markup}`));
  }

  /** @param {unknown} where @param {unknown} text */
  insertAdjacentText(where, text) {
    insertAdjacent('Element.insertAdjacentText', branchOf(this), where, textBranch(`${text}`));
  }

  /** @param {unknown} where @param {unknown} element */
  insertAdjacentElement(where, element) {
    const method = 'Element.insertAdjacentElement';
    if (!(element instanceof Element)) fail(method, "parameter 2 is not of type 'Element'.");
    return insertAdjacent(method, branchOf(this), where, branchOf(element));
  }
}

reflect(Element, { id: '', className: '' });
completeInterface(Element, 'element', ParentNode, ChildNode);

module.exports = { Element, reflect };
