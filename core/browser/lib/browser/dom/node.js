// https://dom.spec.whatwg.org/#interface-node

const { NodeList, SHOW, liveList } = require('browser/dom/collections');
const tree = require('browser/dom/tree');
const { EventTarget, PARENT } = require('browser/event-target');
const { fail, refuseTheRest, requireCount } = require('browser/failures');
const { defineInterface } = require('web/interface');

const { Branch, COMMENT, DOCUMENT, ELEMENT, FRAGMENT, TEXT } = tree;

/** What the libraries give a node's constructor, and a program cannot. */
const NODE_KEY = Symbol('Node');

/** The branch of a node; undefined for any other value. @type {(value: unknown) => any} */
let branchOf;

/** @param {any} branch */
const nodeOf = (branch) => branch?.node ?? null;

/** @param {string} method @param {unknown} value */
const requireNode = (method, value, position = 1) =>
  branchOf(value) ?? fail(method, `parameter ${position} is not of type 'Node'.`);

/** https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity */
function checkInsertion(/** @type {string} */ method, /** @type {any} */ parent, /** @type {any} */ branch) {
  const reject = (/** @type {string} */ fault) => fail(method, fault, 'HierarchyRequestError');
  if (parent.type === TEXT || parent.type === COMMENT) reject('This node type does not support this method.');
  if (parent.type === DOCUMENT && branch.type !== COMMENT) reject('Only one element on document allowed.');
  if (branch.type === DOCUMENT || parent.lineage.includes(branch)) reject('The new child element contains the parent.');
}

/** @param {string} data */
const textBranch = (data) => branchOf(new (require('browser/dom/character-data').Text)(data));

/** @param {any} branch @param {boolean} isDeep @returns {any} */
function clone(branch, isDeep) {
  if (branch.type === DOCUMENT) binding('host').refuse('document.cloneNode');
  const { node, type, name, data, attributes = [], children } = branch;
  const copy = branchOf(
    type === ELEMENT ? require('browser/dom/html').createElement(name) : new node.constructor(data),
  );
  for (const [key, value] of attributes) tree.setAttribute(copy, key, value);
  if (isDeep) for (const child of children) tree.insert(copy, clone(child, true));
  return copy;
}

class Node extends EventTarget {
  #branch;
  /** @type {object | undefined} */
  #childNodes;

  /** @param {symbol} key @param {number} type @param {string} name */
  constructor(key, type, name) {
    if (key !== NODE_KEY) fail(new.target.name, 'Illegal constructor');
    super();
    this.#branch = new Branch(this, type, name);
  }

  static {
    branchOf = (/** @type {any} */ value) => (Object(value) === value && #branch in value ? value.#branch : undefined);
  }

  /** @param {{ type: string }} event */
  [PARENT](event) {
    return this.#branch.type === DOCUMENT && event.type !== 'load' ? globalThis : this.parentNode;
  }

  /** @param {boolean} isNested */
  [SHOW](isNested) {
    const branch = this.#branch;
    if (branch.type !== ELEMENT) return branch.type === TEXT && !isNested ? `"${branch.data}"` : branch.name;
    if (!isNested) return require('browser/dom/markup').outerMarkup(branch);
    const [id, classes] = [branch.attributes.get('id'), branch.attributes.get('class')];
    return branch.name + (id ? `#${id}` : '') + (classes?.replace(/\s*(\S+)\s*/g, '.$1') ?? '');
  }

  get nodeType() {
    return this.#branch.type;
  }

  get nodeName() {
    return this.#branch.type === ELEMENT ? this.#branch.name.toUpperCase() : this.#branch.name;
  }

  get isConnected() {
    return this.#branch.isConnected;
  }

  get ownerDocument() {
    return this.#branch.type === DOCUMENT ? null : require('browser/dom/document').document;
  }

  get parentNode() {
    return nodeOf(this.#branch.parent);
  }

  get parentElement() {
    return this.#branch.parent?.type === ELEMENT ? this.parentNode : null;
  }

  get childNodes() {
    return (this.#childNodes ??= liveList(NodeList, () => this.#branch.children));
  }

  get firstChild() {
    return nodeOf(this.#branch.children[0]);
  }

  get lastChild() {
    return nodeOf(this.#branch.children.at(-1));
  }

  get previousSibling() {
    return nodeOf(this.#branch.sibling(-1));
  }

  get nextSibling() {
    return nodeOf(this.#branch.sibling(1));
  }

  get nodeValue() {
    return this.#branch.type === TEXT || this.#branch.type === COMMENT ? this.#branch.data : null;
  }

  set nodeValue(value) {
    if (this.nodeValue !== null) tree.setData(this.#branch, `${value ?? ''}`);
  }

  get textContent() {
    return this.#branch.type === DOCUMENT ? null : this.#branch.text;
  }

  set textContent(value) {
    const [branch, text] = [this.#branch, `${value ?? ''}`];
    if (branch.type === ELEMENT || branch.type === FRAGMENT)
      tree.replaceChildren(branch, text ? [textBranch(text)] : []);
    else this.nodeValue = text;
  }

  getRootNode() {
    return this.#branch.lineage.at(-1).node;
  }

  hasChildNodes() {
    return this.#branch.children.length > 0;
  }

  /** @param {unknown} other */
  contains(other) {
    return other !== null && other !== undefined && requireNode('Node.contains', other).lineage.includes(this.#branch);
  }

  /** @param {unknown} other */
  isSameNode(other) {
    return other === this;
  }

  cloneNode(isDeep = false) {
    return clone(this.#branch, isDeep).node;
  }

  /** @param {unknown} node */
  appendChild(node) {
    const branch = requireNode('Node.appendChild', node);
    checkInsertion('Node.appendChild', this.#branch, branch);
    tree.insert(this.#branch, branch);
    return node;
  }

  /** @param {unknown} node @param {unknown} next */
  insertBefore(node, next) {
    const method = 'Node.insertBefore';
    requireCount(method, arguments.length, 2);
    const branch = requireNode(method, node);
    const before = next === null || next === undefined ? undefined : requireNode(method, next, 2);
    checkInsertion(method, this.#branch, branch);
    if (before && before.parent !== this.#branch) {
      fail(
        method,
        'The node before which the new node is to be inserted is not a child of this node.',
        'NotFoundError',
      );
    }
    tree.insert(this.#branch, branch, before);
    return node;
  }

  /** @param {unknown} node @param {unknown} child */
  replaceChild(node, child) {
    const method = 'Node.replaceChild';
    const [branch, old] = [requireNode(method, node), requireNode(method, child, 2)];
    checkInsertion(method, this.#branch, branch);
    if (old.parent !== this.#branch)
      fail(method, 'The node to be replaced is not a child of this node.', 'NotFoundError');
    tree.replace(old, branch);
    return child;
  }

  /** @param {unknown} child */
  removeChild(child) {
    const method = 'Node.removeChild';
    const old = requireNode(method, child);
    if (old.parent !== this.#branch)
      fail(method, 'The node to be removed is not a child of this node.', 'NotFoundError');
    tree.detach(old);
    return child;
  }
}

defineInterface(Node, {
  ELEMENT_NODE: ELEMENT,
  TEXT_NODE: TEXT,
  COMMENT_NODE: COMMENT,
  DOCUMENT_NODE: DOCUMENT,
  DOCUMENT_FRAGMENT_NODE: FRAGMENT,
});
refuseTheRest(Node, 'node');

module.exports = { NODE_KEY, Node, branchOf, checkInsertion, nodeOf, textBranch };
