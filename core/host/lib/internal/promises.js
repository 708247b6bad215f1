// Promise plumbing that a program cannot disturb by patching `Promise.prototype`.

/**
 * `promise.then(onValue, onError)` for a native promise, with the same jobs.
 * @param {Promise<any>} promise
 * @param {(value: any) => any} onValue
 * @param {(error: any) => any} [onError]
 */
async function then(promise, onValue, onError) {
  let value;
  try {
    value = await promise;
  } catch (error) {
    if (!onError) throw error;
    return onError(error);
  }
  return onValue(value);
}

/**
 * `finally` as Node's own APIs use it: through a private copy of the promise, which costs two more jobs.
 * @template T
 * @param {Promise<T>} promise
 * @param {() => Promise<unknown> | void} cleanUp
 * @returns {Promise<T>}
 */
async function thenFinally(promise, cleanUp) {
  try {
    return await promise;
  } finally {
    await undefined;
    const cleaning = cleanUp();
    // Adopting a promise takes a job to subscribe and one to hear back.
    if (cleaning) {
      await undefined;
      await cleaning;
      await undefined;
    }
    await undefined;
    await undefined;
    await undefined;
  }
}

/**
 * Lets the caller go on after `count` jobs when awaited; `count` is at least 1.
 * @param {number} count
 */
async function afterJobs(count) {
  for (let job = 1; job < count; job++) await undefined;
}

module.exports = { afterJobs, then, thenFinally };
