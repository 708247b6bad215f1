// Each file operation is written once, as a generator that yields its system calls. Here it is run in one of three
// styles. Only the asynchronous ones go through the pool, a trip for each call.

const native = binding('fs');
const { nextTick } = binding('process');
const { tracked } = require('internal/requests');

/**
 * @typedef {{ operation: string, args: unknown[], syscall: string, path?: string, dest?: string }} Call
 * @typedef {Call | Procedure[] | typeof TICK} Step Procedures in an array run side by side.
 * @typedef {Generator<Step, any, any>} Procedure
 * @typedef {'sync' | 'callback' | 'promise'} Style
 */

/** The step that waits for a tick. */
const TICK = Symbol('tick');

/**
 * A call of the binding. `about` words its error.
 * @param {string} operation
 * @param {unknown[]} args
 * @param {Partial<Call>} [about]
 * @returns {Call}
 */
const call = (operation, args, about) => ({ operation, args, syscall: operation, ...about });

/** @param {string} code @param {Call} failed */
const errorOf = (code, failed) => require('internal/system-error').systemError(code, failed);

/** @param {Procedure} procedure */
function runSync(procedure) {
  let state = procedure.next();
  while (!state.done) {
    const step = state.value;
    let result;
    if (Array.isArray(step)) step.forEach(runSync);
    else if (step !== TICK) result = native[step.operation](...step.args);
    state =
      typeof result === 'string'
        ? procedure.throw(errorOf(result, /** @type {Call} */ (step)))
        : procedure.next(result);
  }
  return state.value;
}

/** @typedef {(error: any, result?: any) => void} Done */

/** @param {Procedure[]} procedures @param {Done} done @param {string} kind */
function runTogether(procedures, done, kind) {
  let remaining = procedures.length;
  for (const procedure of procedures) {
    runAsync(
      procedure,
      (error) => {
        remaining = error && remaining > 0 ? 0 : remaining - 1;
        if (remaining === 0) done(error);
      },
      kind,
    );
  }
}

/**
 * An error before the first step, which is a wrong argument, is thrown.
 * @param {Procedure} procedure
 * @param {Done} done
 * @param {string} [kind] What Node calls its requests.
 */
function runAsync(procedure, done, kind = 'FSReqCallback') {
  /** @type {Done} */
  function resume(error, result) {
    let state;
    try {
      state = error ? procedure.throw(error) : procedure.next(result);
    } catch (failure) {
      done(failure);
      return;
    }
    perform(state);
  }

  /** @param {IteratorResult<Step>} state */
  function perform({ done: isDone, value: step }) {
    if (isDone) return done(null, step);
    if (step === TICK) return nextTick(resume);
    if (Array.isArray(step)) return runTogether(step, resume, kind);
    const onResult = tracked(kind, (/** @type {unknown} */ result) => {
      if (typeof result !== 'string') resume(null, result);
      else resume(require('internal/system-error').withoutFrames(errorOf(result, step)));
    });
    return native[step.operation](...step.args, onResult);
  }

  perform(procedure.next());
}

/**
 * Nothing else is queued when a trip completes, so the jobs that Node spends between trips cannot be seen.
 * @param {Procedure} procedure
 * @returns {Promise<any>}
 */
const runPromise = (procedure) =>
  new Promise((resolve, reject) => {
    runAsync(
      procedure,
      (error, result) => {
        if (error?.syscall) error.stack += `\n    at async ${error.syscall} (node:internal/fs/promises)`;
        if (error) reject(error);
        else resolve(result);
      },
      'FSReqPromise',
    );
  });

/**
 * Node's promise forms call `then` on promises of their own, which only a program that has replaced it can see.
 * @param {Style} style
 * @param {number} count
 */
function callReplacedThen(style, count) {
  if (style !== 'promise' || String(Promise.prototype.then).endsWith('[native code] }')) return;
  for (let index = 0; index < count; index++) Promise.resolve().then(() => {});
}

module.exports = { TICK, call, callReplacedThen, runAsync, runPromise, runSync };
