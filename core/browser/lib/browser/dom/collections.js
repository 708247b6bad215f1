// Lists of nodes. https://dom.spec.whatwg.org/#old-style-collections

const { watchers } = require('browser/dom/tree');
const { defineInterface } = require('web/interface');

/** The method by which the console shows a value. */
const SHOW = Symbol.for('loopline.show');

class HTMLCollection {
  /** @param {number} index */
  item(index) {
    return this[index] ?? null;
  }

  /** @this {any} */
  [SHOW]() {
    const items = Array.from(this, (node) => node[SHOW](true));
    return `${this.constructor.name}${items.length > 1 ? `(${items.length})` : ''} [${items.join(', ')}]`;
  }
}

class NodeList {}

const { entries, forEach, keys, values } = Array.prototype;
const shared = {
  item: HTMLCollection.prototype.item,
  [SHOW]: HTMLCollection.prototype[SHOW],
  [Symbol.iterator]: values,
};
Object.assign(HTMLCollection.prototype, shared);
Object.assign(NodeList.prototype, { ...shared, entries, forEach, keys, values });
defineInterface(HTMLCollection);
defineInterface(NodeList);

/** @typedef {{ node: object }[]} Branches */

/** Makes `list` hold the nodes of `branches`. @param {any} list @param {Branches} branches */
function fill(list, branches) {
  for (let index = branches.length; index < list.length; index++) delete list[index];
  for (let index = 0; index < branches.length; index++) list[index] = branches[index].node;
  return Object.defineProperty(list, 'length', { value: branches.length, configurable: true });
}

/** @param {Branches} branches */
const staticList = (branches) => fill(new NodeList(), branches);

/** A list that follows the tree. @param {new () => object} Kind @param {() => Branches} find */
function liveList(Kind, find) {
  let version = -1;
  /** @param {object} list */
  const current = (list) => {
    if (version !== watchers.version) fill(list, find());
    version = watchers.version;
    return list;
  };
  return new Proxy(new Kind(), {
    get: (list, key) => Reflect.get(current(list), key),
    has: (list, key) => key in current(list),
    ownKeys: (list) => Reflect.ownKeys(current(list)),
  });
}

module.exports = { HTMLCollection, NodeList, SHOW, liveList, staticList };
