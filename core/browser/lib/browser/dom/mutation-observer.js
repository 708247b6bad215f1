// Changes to the tree, gathered and delivered in one microtask. https://dom.spec.whatwg.org/#mutation-observers

const page = binding('page');
const { staticList } = require('browser/dom/collections');
const { branchOf, nodeOf } = require('browser/dom/node');
const { watchers } = require('browser/dom/tree');
const { fail } = require('browser/failures');
const { defineInterface } = require('web/interface');

/**
 * @typedef {object} Watch What one observer holds.
 * @property {number} age
 * @property {MutationObserver} observer
 * @property {Function} callback
 * @property {MutationRecord[]} records
 * @property {Map<any, Record<string, any>>} targets The options, by branch.
 * @property {[branch: any, options: Record<string, any>][]} leavers What was removed since the last delivery.
 */

/** @type {Set<Watch>} */
const observing = new Set();
/** Those with something to deliver. A microtask is queued while there are any. @type {Set<Watch>} */
const pending = new Set();
let observersMade = 0;

class MutationRecord {
  /** @param {any} target @param {Record<string, any>} change @param {boolean} keepsOldValue */
  constructor(target, { type, added = [], removed = [], previous, next, attributeName, oldValue }, keepsOldValue) {
    this.type = type;
    this.target = target.node;
    this.addedNodes = staticList(added);
    this.removedNodes = staticList(removed);
    this.previousSibling = nodeOf(previous);
    this.nextSibling = nodeOf(next);
    this.attributeName = attributeName ?? null;
    this.attributeNamespace = null;
    this.oldValue = keepsOldValue ? oldValue : null;
  }
}

/** Chromium serves observers in the order in which they were made. */
function notifyObservers() {
  const watches = [...pending].sort((a, b) => a.age - b.age);
  pending.clear();
  for (const watch of watches) {
    const { observer, callback } = watch;
    const records = watch.records.splice(0);
    watch.leavers = [];
    if (records.length > 0) page.callListener(0, '', callback, observer, records, observer);
  }
}

/** @param {Watch} watch */
function activate(watch) {
  if (pending.size === 0) page.queueNotification(notifyObservers, watch.callback);
  pending.add(watch);
}

watchers.onMutation = (/** @type {any} */ target, /** @type {Record<string, any>} */ change) => {
  const { lineage } = target;
  const { type, attributeName, removed = [] } = change;
  for (const watch of observing) {
    const reaching = [...watch.targets, ...watch.leavers]
      .filter(([branch, { subtree }]) => branch === target || (subtree && lineage.includes(branch)))
      .map(([, options]) => options);

    // A subtree that is removed is still watched until the next delivery.
    for (const options of reaching.filter(({ subtree }) => subtree)) {
      for (const branch of removed) watch.leavers.push([branch, options]);
      if (removed.length > 0) activate(watch);
    }
    const passes = (/** @type {any} */ filter) => type !== 'attributes' || !filter || filter.includes(attributeName);
    const interested = reaching.filter((options) => options[type] && passes(options.attributeFilter));
    if (interested.length === 0) continue;
    const oldValueOption = { attributes: 'attributeOldValue', characterData: 'characterDataOldValue' }[type];
    const keepsOldValue = interested.some((options) => options[oldValueOption]);
    watch.records.push(new MutationRecord(target, change, keepsOldValue));
    activate(watch);
  }
};

class MutationObserver {
  /** @type {Watch} */
  #watch;

  /** @param {Function} callback */
  constructor(callback) {
    if (typeof callback !== 'function') fail('MutationObserver', "parameter 1 is not of type 'Function'.");
    this.#watch = { age: observersMade++, observer: this, callback, records: [], targets: new Map(), leavers: [] };
  }

  /** @param {unknown} target @param {Record<string, any>} [given] */
  observe(target, given = undefined) {
    const method = 'MutationObserver.observe';
    const branch = branchOf(target) ?? fail(method, "parameter 1 is not of type 'Node'.");
    /** @type {Record<string, any>} */
    const options = { ...given, attributeFilter: given?.attributeFilter && [...given.attributeFilter] };
    options.attributes ??= options.attributeOldValue !== undefined || options.attributeFilter !== undefined;
    options.characterData ??= options.characterDataOldValue !== undefined;
    if (!options.attributes && !options.characterData && !options.childList) {
      fail(
        method,
        "The options object must set at least one of 'attributes', 'characterData', or 'childList' to true.",
      );
    }
    this.#watch.targets.set(branch, options);
    observing.add(this.#watch);
  }

  disconnect() {
    Object.assign(this.#watch, { records: [], targets: new Map(), leavers: [] });
    observing.delete(this.#watch);
  }

  takeRecords() {
    return this.#watch.records.splice(0);
  }
}

defineInterface(MutationRecord);
defineInterface(MutationObserver);

module.exports = { MutationObserver, MutationRecord, WebKitMutationObserver: MutationObserver };
