// Iterators made from other iterators, which do nothing until they are stepped.
// https://tc39.es/ecma262/#sec-iterator-helper-objects
const { createHelper, createWrapper, describe, getMethod, helperState, isIterator, isObject } = natives;
const { iteratorSymbol, rangeError, requireCallable, toIntegerOrInfinity, typeError, wrapperState } = natives;

/**
 * @typedef {{ iterator: any, next: Function }} Source
 * @typedef {{ source: Source, inner: Source | null, step: Step, isRunning: boolean, isDone: boolean }} Helper
 * @typedef {(helper: Helper) => unknown} Step Gives the next value, or END.
 */

const END = {};

/** @type {(iterator: any) => Source} */
const open = (iterator) => ({ iterator, next: iterator.next });

/** @param {unknown} result */
function requireResult(result) {
  if (!isObject(result)) throw typeError(`Iterator result ${describe(result)} is not an object`);
  return /** @type {IteratorResult<unknown>} */ (result);
}

/** @param {Source} source */
function advance({ iterator, next }) {
  requireCallable(next);
  return requireResult(callFunction(next, iterator));
}

/** @param {Source} source */
function pull(source) {
  const result = advance(source);
  return result.done ? END : result.value;
}

/** @param {Source} source */
function close({ iterator }) {
  const method = getMethod(iterator, 'return');
  if (method) requireResult(callFunction(method, iterator));
}

/**
 * Calls `action`, and closes the source if that throws.
 * @param {Source} source
 * @param {Function} action
 * @param {unknown} value
 * @param {unknown} [index]
 */
function guard(source, action, value, index) {
  try {
    return action(value, index);
  } catch (error) {
    try {
      close(source);
    } catch {
      // The first exception wins.
    }
    throw error;
  }
}

/**
 * https://tc39.es/ecma262/#sec-getiteratorflattenable
 * @param {any} value
 * @param {string} method
 */
function openFlattenable(value, method) {
  const iterate = getMethod(value, iteratorSymbol);
  return open(requireObject(iterate ? callFunction(iterate, value) : value, method));
}

/**
 * @param {unknown} value
 * @param {string} method
 */
function requireObject(value, method) {
  if (!isObject(value)) throw typeError(`${method} called on non-object`);
  return value;
}

/** @param {any} limit */
function toLimit(limit) {
  const number = +limit;
  const count = toIntegerOrInfinity(number);
  if (number !== number || count < 0) throw rangeError(`${describe(limit)} must be positive`);
  return count;
}

/**
 * @param {unknown} iterator
 * @param {Step} step
 */
function adapt(iterator, step) {
  return createHelper({ source: open(iterator), inner: null, step, isRunning: false, isDone: false });
}

/** @type {Step} */
function closeHelper({ source, inner }) {
  if (inner) guard(source, close, inner);
  close(source);
  return END;
}

/**
 * @param {Helper} helper
 * @param {Step} step
 */
function resume(helper, step) {
  if (helper.isRunning) throw typeError('Generator is already running');
  let value = END;
  if (!helper.isDone) {
    helper.isRunning = true;
    try {
      value = step(helper);
    } finally {
      helper.isRunning = false;
      helper.isDone = value === END;
    }
  }
  return value === END ? { value: undefined, done: true } : { value, done: false };
}

/** @type {(value: unknown) => Source} */
const openInner = (value) =>
  openFlattenable(requireObject(value, 'Iterator.prototype.flatMap'), 'Iterator.prototype.flatMap');

module.exports = {
  helper: {
    next() {
      const helper = helperState(this, 'Iterator Helper.prototype.next');
      return resume(helper, helper.step);
    },
    return() {
      return resume(helperState(this, 'Iterator Helper.prototype.return'), closeHelper);
    },
  },

  wrapper: {
    next() {
      const { iterator, next } = wrapperState(this, '%WrapForValidIteratorPrototype%.next');
      requireCallable(next);
      return callFunction(next, iterator);
    },
    return() {
      const { iterator } = wrapperState(this, '%WrapForValidIteratorPrototype%.return');
      const method = getMethod(iterator, 'return');
      return method ? callFunction(method, iterator) : { value: undefined, done: true };
    },
  },

  /** @param {unknown} value */
  from(value) {
    if (typeof value !== 'string') requireObject(value, 'Iterator.from');
    const source = openFlattenable(value, 'Iterator.from');
    return isIterator(source.iterator) ? source.iterator : createWrapper(source);
  },

  /** @param {Function} callback */
  map(callback) {
    requireObject(this, 'Iterator.prototype.map');
    requireCallable(callback);
    let index = 0;
    return adapt(this, ({ source }) => {
      const value = pull(source);
      return value === END ? END : guard(source, callback, value, index++);
    });
  },

  /** @param {Function} predicate */
  filter(predicate) {
    requireObject(this, 'Iterator.prototype.filter');
    requireCallable(predicate);
    let index = 0;
    return adapt(this, ({ source }) => {
      for (;;) {
        const value = pull(source);
        if (value === END || guard(source, predicate, value, index++)) return value;
      }
    });
  },

  /** @param {unknown} limit */
  take(limit) {
    requireObject(this, 'Iterator.prototype.take');
    let remaining = toLimit(limit);
    return adapt(this, (helper) => (remaining-- > 0 ? pull(helper.source) : closeHelper(helper)));
  },

  /** @param {unknown} limit */
  drop(limit) {
    requireObject(this, 'Iterator.prototype.drop');
    let remaining = toLimit(limit);
    return adapt(this, ({ source }) => {
      for (; remaining > 0; remaining--) {
        if (advance(source).done) return END;
      }
      return pull(source);
    });
  },

  /** @param {Function} callback */
  flatMap(callback) {
    requireObject(this, 'Iterator.prototype.flatMap');
    requireCallable(callback);
    let index = 0;
    return adapt(this, (helper) => {
      const { source } = helper;
      for (;;) {
        const innerValue = helper.inner ? guard(source, pull, helper.inner) : END;
        if (innerValue !== END) return innerValue;
        const value = pull(source);
        if (value === END) return END;
        helper.inner = guard(source, openInner, guard(source, callback, value, index++));
      }
    });
  },
};
