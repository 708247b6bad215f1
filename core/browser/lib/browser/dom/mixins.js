// The members that nodes of several kinds share. https://dom.spec.whatwg.org/#interface-parentnode

const { HTMLCollection, liveList, staticList } = require('browser/dom/collections');
const { branchOf, checkInsertion, nodeOf, textBranch } = require('browser/dom/node');
const { compileSelector } = require('browser/dom/selectors');
const tree = require('browser/dom/tree');
const { refuseTheRest } = require('browser/failures');
const { defineInterface } = require('web/interface');

/** The interface whose name an error message gives. @param {object} node */
const ownerOf = (node) =>
  ({ [tree.ELEMENT]: 'Element', [tree.DOCUMENT]: 'Document', [tree.FRAGMENT]: 'DocumentFragment' })[
    branchOf(node).type
  ] ?? 'CharacterData';

/** Nodes and strings as one branch, fit to go into `parent`. */
function gather(/** @type {string} */ method, /** @type {any} */ parent, /** @type {unknown[]} */ values) {
  const branches = values.map((value) => branchOf(value) ?? textBranch(`${value}`));
  for (const branch of branches) checkInsertion(method, parent, branch);
  if (branches.length === 1) return branches[0];
  const fragment = new tree.Branch(undefined, tree.FRAGMENT, '');
  for (const branch of branches) tree.insert(fragment, branch);
  return fragment;
}

/** The elements below `node` that pass `test`. @param {object} node @param {(element: any) => boolean} test */
const elementsIn = (node, test) =>
  branchOf(node)
    .descendants()
    .filter((/** @type {any} */ branch) => branch.type === tree.ELEMENT && test(branch));

/** @param {any} branch @param {1 | -1} direction @param {(sibling: any) => boolean} test */
function siblingThat(branch, direction, test) {
  let sibling = branch.sibling(direction);
  while (sibling && !test(sibling)) sibling = sibling.sibling(direction);
  return sibling;
}

/** @type {WeakMap<object, object>} */
const childLists = new WeakMap();

class ParentNode {
  get children() {
    if (!childLists.has(this))
      childLists.set(
        this,
        liveList(HTMLCollection, () => branchOf(this).elements),
      );
    return childLists.get(this);
  }

  get firstElementChild() {
    return nodeOf(branchOf(this).elements[0]);
  }

  get lastElementChild() {
    return nodeOf(branchOf(this).elements.at(-1));
  }

  get childElementCount() {
    return branchOf(this).elements.length;
  }

  /** @param {unknown[]} values */
  append(...values) {
    tree.insert(branchOf(this), gather(`${ownerOf(this)}.append`, branchOf(this), values));
  }

  /** @param {unknown[]} values */
  prepend(...values) {
    const parent = branchOf(this);
    tree.insert(parent, gather(`${ownerOf(this)}.prepend`, parent, values), parent.children[0]);
  }

  /** @param {unknown[]} values */
  replaceChildren(...values) {
    const parent = branchOf(this);
    tree.replaceChildren(parent, tree.take(gather(`${ownerOf(this)}.replaceChildren`, parent, values)));
  }

  /** @param {unknown} selector */
  querySelector(selector) {
    return nodeOf(elementsIn(this, compileSelector(`${ownerOf(this)}.querySelector`, selector, branchOf(this)))[0]);
  }

  /** @param {unknown} selector */
  querySelectorAll(selector) {
    return staticList(elementsIn(this, compileSelector(`${ownerOf(this)}.querySelectorAll`, selector, branchOf(this))));
  }

  /** @param {unknown} tag */
  getElementsByTagName(tag) {
    const name = `${tag}`.toLowerCase();
    return liveList(HTMLCollection, () => elementsIn(this, (element) => name === '*' || element.name === name));
  }

  /** @param {unknown} names */
  getElementsByClassName(names) {
    const wanted = `${names}`.match(/\S+/g);
    const hasAll = (/** @type {any} */ { node }) => wanted?.every((name) => node.classList.contains(name));
    return liveList(HTMLCollection, () => elementsIn(this, hasAll));
  }
}

class ChildNode {
  get previousElementSibling() {
    return nodeOf(siblingThat(branchOf(this), -1, ({ type }) => type === tree.ELEMENT));
  }

  get nextElementSibling() {
    return nodeOf(siblingThat(branchOf(this), 1, ({ type }) => type === tree.ELEMENT));
  }

  /** @param {unknown[]} values */
  before(...values) {
    const { parent } = branchOf(this);
    if (!parent) return;
    const previous = siblingThat(branchOf(this), -1, ({ node }) => !values.includes(node));
    const added = gather(`${ownerOf(this)}.before`, parent, values);
    tree.insert(parent, added, previous ? previous.sibling(1) : parent.children[0]);
  }

  /** @param {unknown[]} values */
  after(...values) {
    const { parent } = branchOf(this);
    const next = siblingThat(branchOf(this), 1, ({ node }) => !values.includes(node));
    if (parent) tree.insert(parent, gather(`${ownerOf(this)}.after`, parent, values), next);
  }

  /** @param {unknown[]} values */
  replaceWith(...values) {
    const branch = branchOf(this);
    const { parent } = branch;
    if (!parent) return;
    const next = siblingThat(branch, 1, ({ node }) => !values.includes(node));
    const added = gather(`${ownerOf(this)}.replaceWith`, parent, values);
    if (branch.parent === parent) tree.replace(branch, added);
    else tree.insert(parent, added, next);
  }

  remove() {
    tree.detach(branchOf(this));
  }
}

/**
 * Gives a class of node its mixins, and refuses the members that it still lacks.
 * @param {Function} Interface
 * @param {string} owner What a program would call an instance.
 * @param {Function[]} mixins
 */
function completeInterface(Interface, owner, ...mixins) {
  for (const { prototype } of mixins) {
    const { constructor: _, ...members } = Object.getOwnPropertyDescriptors(prototype);
    Object.defineProperties(Interface.prototype, members);
  }
  defineInterface(Interface);
  refuseTheRest(Interface, owner);
}

module.exports = { ChildNode, ParentNode, completeInterface, elementsIn };
