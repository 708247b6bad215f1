// The tree of nodes, and the few changes that all of the DOM's methods come down to.
// https://dom.spec.whatwg.org/#mutation-algorithms

const { invalidate } = binding('page');

const [ELEMENT, TEXT, COMMENT, DOCUMENT, FRAGMENT] = [1, 3, 8, 9, 11];

/** What a node holds. The program sees only `node`. */
class Branch {
  /** @type {Branch | undefined} */
  parent;
  /** @type {Branch[]} */
  children = [];
  /** An element's. @type {Map<string, string> | undefined} */
  attributes;
  /** That of a text or a comment. */
  data = '';
  /** Whether an element came from markup. A script that did never runs. */
  isParsed = false;

  /** @param {any} node @param {number} type @param {string} name An element's is its tag, in lower case. */
  constructor(node, type, name) {
    this.node = node;
    this.type = type;
    this.name = name;
  }

  /** @param {1 | -1} direction */
  sibling(direction) {
    return this.parent?.children[this.parent.children.lastIndexOf(this) + direction];
  }

  get elements() {
    return this.children.filter((child) => child.type === ELEMENT);
  }

  /** Itself first. */
  get lineage() {
    const branches = [];
    for (let next = /** @type {Branch} */ (this); next; next = next.parent) branches.push(next);
    return branches;
  }

  get isConnected() {
    return this.parent ? this.parent.isConnected : this.type === DOCUMENT;
  }

  /** In tree order, without itself. @param {Branch[]} found */
  descendants(found = []) {
    for (const child of this.children) {
      found.push(child);
      if (child.children.length > 0) child.descendants(found);
    }
    return found;
  }

  get text() {
    if (this.type === TEXT || this.type === COMMENT) return this.data;
    return this.descendants()
      .map(({ type, data }) => (type === TEXT ? data : ''))
      .join('');
  }
}

/** Those who follow the tree. Each is set by its library, once that is loaded. */
const watchers = {
  /** Counts changes, so that a live list knows when to look again. */
  version: 0,
  /** @type {((target: Branch, record: Record<string, any>) => void) | undefined} */
  onMutation: undefined,
  /** An element has joined the document, or has changed its id there. @type {((element: Branch) => void) | undefined} */
  onConnection: undefined,
};

/** @param {Branch} target @param {Record<string, any>} record */
function changed(target, record) {
  watchers.version++;
  if (target.isConnected) invalidate();
  watchers.onMutation?.(target, record);
}

/**
 * Takes `count` children out at `index`, and puts `added` there, which have no parent.
 * @param {Branch} parent @param {number} index @param {number} count @param {Branch[]} added
 */
function spliceChildren(parent, index, count, added) {
  if (count === 0 && added.length === 0) return;
  const { children } = parent;
  const tail = children.splice(index + count);
  const removed = children.splice(index);
  const previous = children.at(-1);
  for (const child of removed) child.parent = undefined;
  for (const child of added) child.parent = parent;
  for (const child of added.concat(tail)) children.push(child);
  changed(parent, { type: 'childList', added, removed, previous, next: tail[0] });

  if (!parent.isConnected) return;
  for (const child of added) {
    for (const branch of child.descendants([child])) if (branch.type === ELEMENT) watchers.onConnection?.(branch);
  }
}

/** @param {Branch} branch */
function detach(branch) {
  if (branch.parent) spliceChildren(branch.parent, branch.parent.children.lastIndexOf(branch), 1, []);
}

/** What inserting `branch` inserts, taken from where it is: a fragment gives its children. @param {Branch} branch */
function take(branch) {
  const taken = branch.type === FRAGMENT ? [...branch.children] : [branch];
  if (branch.type === FRAGMENT) replaceChildren(branch, []);
  else detach(branch);
  return taken;
}

/** @param {Branch} parent @param {Branch} branch @param {Branch} [next] Without it, `branch` goes last. */
function insert(parent, branch, next) {
  const before = next === branch ? branch.sibling(1) : next;
  const added = take(branch);
  spliceChildren(parent, before ? parent.children.indexOf(before) : parent.children.length, 0, added);
}

/** @param {Branch} old @param {Branch} branch */
function replace(old, branch) {
  if (old === branch) return insert(old.parent, old, old);
  const added = take(branch);
  spliceChildren(old.parent, old.parent.children.indexOf(old), 1, added);
}

/** @param {Branch} parent @param {Branch[]} added */
const replaceChildren = (parent, added) => spliceChildren(parent, 0, parent.children.length, added);

/** @param {Branch} branch @param {string} data */
function setData(branch, data) {
  const oldValue = branch.data;
  branch.data = data;
  changed(branch, { type: 'characterData', oldValue });
}

/** @param {Branch} element @param {string} name @param {string | undefined} value Undefined removes it. */
function setAttribute(element, name, value) {
  const oldValue = element.attributes.get(name) ?? null;
  if (value !== undefined) element.attributes.set(name, value);
  else if (!element.attributes.delete(name)) return;
  changed(element, { type: 'attributes', attributeName: name, oldValue });
  if (name === 'id' && element.isConnected) watchers.onConnection?.(element);
  if (name.startsWith('on') && name in element.node) element.node[name] = value && compileHandler(name, value);
}

/** The function of an attribute such as `onclick`, which sees the element's members. */
function compileHandler(/** @type {string} */ name, /** @type {string} */ code) {
  try {
    return new Function(`return function ${name}(event) { with (document) with (this ?? {}) {\n${code}\n} }`)();
  } catch (error) {
    return () => {
      throw error;
    };
  }
}

module.exports = {
  Branch,
  COMMENT,
  DOCUMENT,
  ELEMENT,
  FRAGMENT,
  TEXT,
  detach,
  insert,
  replace,
  replaceChildren,
  setAttribute,
  setData,
  take,
  watchers,
};
