// Sorting is Timsort with V8's thresholds, so that a comparator sees the same pairs in the same order as in Node.
// https://github.com/python/cpython/blob/3.10/Objects/listsort.txt
const { arrayCreate, collect, createList, lengthOfArrayLike, sortPrimitives, toObject, typeError, writeBack } = natives;

/** A run that wins this many comparisons in a row is searched instead of stepped through. */
const GALLOP_WINS = 7;

/**
 * @typedef {(left: any, right: any) => any} Compare
 * @typedef {{ list: any[], compare: Compare, minGallop: number }} Sort
 * @typedef {{ start: number, length: number }} Run
 * @typedef {{ list: any[], next: number, left: number }} Source What remains of a run that is being merged.
 */

/**
 * The end of the run at `start`, which is reversed if it descends.
 * @param {Sort} sort
 * @param {number} start
 */
function findRun({ list, compare }, start) {
  let end = start + 1;
  if (end === list.length) return end;
  const descends = +compare(list[end], list[start]) < 0;
  do end++;
  while (end < list.length && +compare(list[end], list[end - 1]) < 0 === descends);
  for (let low = start, high = end - 1; descends && low < high; low++, high--) {
    const value = list[low];
    list[low] = list[high];
    list[high] = value;
  }
  return end;
}

/**
 * Extends the sorted range [start, sorted) to `end`, by binary insertion.
 * @param {Sort} sort
 * @param {number} start
 * @param {number} sorted
 * @param {number} end
 */
function extendRun({ list, compare }, start, sorted, end) {
  for (let index = sorted; index < end; index++) {
    const value = list[index];
    let low = start;
    let high = index;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (+compare(value, list[middle]) < 0) high = middle;
      else low = middle + 1;
    }
    for (let place = index; place > low; place--) list[place] = list[place - 1];
    list[low] = value;
  }
}

/**
 * How many values of a sorted range precede a key, searching in growing strides from the offset `hint`.
 * @param {any[]} list
 * @param {number} start
 * @param {number} length
 * @param {number} hint
 * @param {(value: any) => boolean} precedes
 */
function gallop(list, start, length, hint, precedes) {
  const forwards = precedes(list[start + hint]);
  const direction = forwards ? 1 : -1;
  const reach = forwards ? length - hint : hint + 1;
  let passed = 0;
  let stride = 1;
  while (stride < reach && precedes(list[start + hint + direction * stride]) === forwards) {
    passed = stride;
    stride = stride * 2 + 1;
  }
  if (stride > reach) stride = reach;
  let low = (forwards ? hint + passed : hint - stride) + 1;
  let high = forwards ? hint + stride : hint - passed;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (precedes(list[start + middle])) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** @type {(compare: Compare, key: any) => (value: any) => boolean} */
const below = (compare, key) => (value) => +compare(value, key) < 0;
/** @type {(compare: Compare, key: any) => (value: any) => boolean} */
const notAbove = (compare, key) => (value) => !(+compare(key, value) < 0);

/**
 * Merges two neighbouring runs. The shorter is held aside, and the list is filled from its end of the range.
 * @param {Sort} sort
 * @param {Run} low
 * @param {Run} high
 */
function mergeTrimmed(sort, low, high) {
  const { list, compare } = sort;
  const forwards = low.length <= high.length;
  const step = forwards ? 1 : -1;
  const shorter = forwards ? low : high;
  const aside = createList();
  for (let index = 0; index < shorter.length; index++) aside[index] = list[shorter.start + index];

  const held = { list: aside, next: forwards ? 0 : high.length - 1, left: shorter.length };
  const staying = { list, next: forwards ? high.start : high.start - 1, left: (forwards ? high : low).length };
  const first = forwards ? held : staying;
  const second = forwards ? staying : held;
  let place = forwards ? low.start : high.start + high.length - 1;

  /** Moves values into place, and tells whether any comparison is left to make. */
  const take = (/** @type {Source} */ source, /** @type {number} */ count) => {
    source.left -= count;
    for (; count > 0; count--, place += step, source.next += step) list[place] = source.list[source.next];
    return staying.left > 0 && held.left > 1;
  };
  /** How many of the source's values come next. */
  const winningStreak = (/** @type {Source} */ source, /** @type {(value: any) => boolean} */ precedes) =>
    forwards
      ? gallop(source.list, source.next, source.left, 0, precedes)
      : source.left - gallop(source.list, source.next - source.left + 1, source.left, source.left - 1, precedes);

  const stepThrough = () => {
    for (let wins = 0, previous = null; wins < sort.minGallop; wins++) {
      const isReversed = +compare(second.list[second.next], first.list[first.next]) < 0;
      const winner = isReversed ? staying : held;
      if (!take(winner, 1)) return false;
      if (winner !== previous) wins = 0;
      previous = winner;
    }
    return true;
  };
  const leap = () => {
    for (let threshold = sort.minGallop + 1; ;) {
      sort.minGallop = threshold = threshold > 1 ? threshold - 1 : 1;
      const firstWins = winningStreak(first, notAbove(compare, second.list[second.next]));
      if (!take(first, firstWins) || !take(second, 1)) return false;
      const secondWins = winningStreak(second, below(compare, first.list[first.next]));
      if (!take(second, secondWins) || !take(first, 1)) return false;
      if (firstWins < GALLOP_WINS && secondWins < GALLOP_WINS) return true;
    }
  };

  if (take(staying, 1)) {
    while (stepThrough() && leap()) sort.minGallop++;
  }
  take(staying, staying.left);
  take(held, held.left);
}

/**
 * Merges the run at `index` with the next, leaving out the values at either end that are in place already.
 * @param {Sort} sort
 * @param {Run[]} runs
 * @param {number} index
 */
function mergeAt(sort, runs, index) {
  const { list, compare } = sort;
  const low = runs[index];
  const high = runs[index + 1];
  runs[index] = { start: low.start, length: low.length + high.length };
  runs[index + 1] = runs[runs.length - 1];
  runs.length--;

  const inPlace = gallop(list, low.start, low.length, 0, notAbove(compare, list[high.start]));
  low.start += inPlace;
  low.length -= inPlace;
  if (low.length === 0) return;
  high.length = gallop(list, high.start, high.length, high.length - 1, below(compare, list[high.start - 1]));
  if (high.length > 0) mergeTrimmed(sort, low, high);
}

/**
 * Merges the last runs until their lengths fall fast enough to keep merges balanced, or at the end until one is left.
 * @param {Sort} sort
 * @param {Run[]} runs
 * @param {boolean} isLast
 */
function collapse(sort, runs, isLast) {
  const isTooShort = (/** @type {number} */ index) =>
    index >= 0 && runs[index].length <= runs[index + 1].length + runs[index + 2].length;
  while (runs.length > 1) {
    const index = runs.length - 2;
    if (isLast || isTooShort(index - 1) || isTooShort(index - 2)) {
      mergeAt(sort, runs, index > 0 && runs[index - 1].length < runs[index + 1].length ? index - 1 : index);
    } else if (runs[index].length <= runs[index + 1].length) {
      mergeAt(sort, runs, index);
    } else {
      return;
    }
  }
}

/**
 * @param {any[]} list
 * @param {Compare} compare
 */
function sortList(list, compare) {
  // Runs are extended to a length of at most 64 that divides the list into about a power of two of them.
  let halvings = 0;
  while (list.length >>> halvings >= 64) halvings++;
  const shortestRun = ((list.length - 1) >>> halvings) + 1;

  const sort = { list, compare, minGallop: GALLOP_WINS };
  const runs = createList();
  for (let start = 0, end; start < list.length; start = end) {
    const sorted = findRun(sort, start);
    end = start + shortestRun < list.length ? start + shortestRun : list.length;
    if (sorted > end) end = sorted;
    extendRun(sort, start, sorted, end);
    runs[runs.length] = { start, length: end - start };
    collapse(sort, runs, false);
  }
  collapse(sort, runs, true);
}

/** @type {Compare} */
const compareAsStrings = (left, right) => (`${left}` < `${right}` ? -1 : 0);

/**
 * @param {unknown} receiver
 * @param {Compare | undefined} compare
 * @param {boolean} copies
 */
function sortArray(receiver, compare, copies) {
  if (compare !== undefined && typeof compare !== 'function') {
    throw typeError(`The comparison function must be either a function or undefined: ${natives.describe(compare)}`);
  }
  const object = toObject(receiver);
  const length = lengthOfArrayLike(object);
  const result = copies ? arrayCreate(length) : object;
  if (length < 2 && !copies) return result;
  const list = createList();
  const undefinedCount = collect(list, object, length, !copies);
  if (compare || !sortPrimitives(list)) sortList(list, compare ?? compareAsStrings);
  return writeBack(list, result, length, undefinedCount, copies);
}

module.exports = {
  /** @param {Compare} [compare] */
  sort(compare) {
    return sortArray(this, compare, false);
  },

  /** @param {Compare} [compare] */
  toSorted(compare) {
    return sortArray(this, compare, true);
  },
};
