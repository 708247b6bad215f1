// https://nodejs.org/docs/latest-v22.x/api/stream.html#streams-promises-api

const { finished: watch } = require('internal/streams/finished');
const { startPipeline } = require('internal/streams/pipeline');
const { isIterable, isStream, isWebStream } = require('internal/streams/status');

/**
 * @param {any} stream
 * @param {{ cleanup?: boolean }} [options]
 * @returns {Promise<void>}
 */
const finished = (stream, options) =>
  new Promise((resolve, reject) => {
    const stopWatching = watch(stream, options, (/** @type {unknown} */ error) => {
      if (options?.cleanup) stopWatching();
      if (error) reject(error);
      else resolve();
    });
  });

/** @param {any[]} stages The last argument may be options. */
const pipeline = (...stages) =>
  new Promise((resolve, reject) => {
    const last = stages.at(-1);
    const hasOptions =
      typeof last === 'object' && last !== null && !isStream(last) && !isIterable(last) && !isWebStream(last);
    const options = hasOptions ? stages.pop() : undefined;
    /** @param {unknown} error @param {unknown} value */
    const settle = (error, value) => (error ? reject(error) : resolve(value));
    startPipeline(stages, settle, options);
  });

module.exports = { finished, pipeline };
