// https://nodejs.org/docs/latest-v22.x/api/stream.html

const { Stream } = require('internal/streams/base');
const { Duplex, PassThrough, Transform, duplexPair } = require('internal/streams/duplex');
const { addAbortSignal, finished } = require('internal/streams/finished');
const { destroyAny } = require('internal/streams/lifecycle');
const { pipeline } = require('internal/streams/pipeline');
const { Readable } = require('internal/streams/readable');
const { getDefaultHighWaterMark, setDefaultHighWaterMark } = require('internal/streams/side');
const { isDestroyed, isDisturbed, isErrored, isReadable, isWritable } = require('internal/streams/status');
const { Writable } = require('internal/streams/writable');
const promises = require('stream/promises');

const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

module.exports = Object.assign(Stream, {
  Stream,
  Readable,
  Writable,
  Duplex,
  Transform,
  PassThrough,
  duplexPair,
  pipeline: Object.assign(pipeline, { [PROMISIFIED]: promises.pipeline }),
  finished: Object.assign(finished, { [PROMISIFIED]: promises.finished }),
  /** @param {unknown[]} stages */
  compose: (...stages) => require('internal/streams/compose').compose(...stages),
  destroy: destroyAny,
  addAbortSignal,
  getDefaultHighWaterMark,
  setDefaultHighWaterMark,
  isDestroyed,
  isDisturbed,
  isErrored,
  isReadable,
  isWritable,
  promises,
});
