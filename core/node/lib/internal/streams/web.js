// `toWeb` and `fromWeb`: Node's streams as web streams, and the other way round.

const { Buffer } = require('buffer');
const { AbortError, codedError } = require('internal/errors');
const { then, thenFinally } = require('internal/promises');
const { Duplex } = require('internal/streams/duplex');
const { finished } = require('internal/streams/finished');
const { destroyAny } = require('internal/streams/lifecycle');
const { Readable } = require('internal/streams/readable');
const { isReadable, isWritable } = require('internal/streams/status');
const { Writable } = require('internal/streams/writable');
const { fail } = require('internal/validators');
const { ByteLengthQueuingStrategy, ReadableStream, WritableStream } = require('web/streams');
const { Outcome, ignore } = require('web/streams/outcome');

/** Reports the end of `stream` once, with its error as the web would have it. @param {any} stream @param {(error: unknown) => void} report */
function onEnd(stream, report) {
  const stopWatching = finished(stream, (/** @type {any} */ cause) => {
    stopWatching();
    stream.on('error', ignore);
    if (cause?.code === 'ERR_STREAM_PREMATURE_CLOSE') report(new AbortError(undefined, { cause }));
    else if (/^Z_/.test(cause?.code)) report(Object.assign(new TypeError(undefined, { cause }), { code: cause.code }));
    else report(cause);
  });
}

/** @param {any} stream @param {{ strategy?: object }} [options] */
function readableToWeb(stream, options) {
  if (!stream?._readableState) fail('ERR_INVALID_ARG_TYPE', 'streamReadable', 'stream.Readable', stream);
  if (!isReadable(stream)) return new ReadableStream({ start: (/** @type {any} */ empty) => empty.close() });
  const { readableObjectMode: holdsObjects, readableHighWaterMark: highWaterMark } = stream;
  /** @type {any} */
  let controller;
  let isCancelled = false;
  stream.pause();
  onEnd(stream, (error) => (error ? controller.error(error) : isCancelled || controller.close()));
  stream.on('data', (/** @type {any} */ chunk) => {
    controller.enqueue(Buffer.isBuffer(chunk) && !holdsObjects ? new Uint8Array(chunk) : chunk);
    if (controller.desiredSize <= 0) stream.pause();
  });
  const source = {
    start: (/** @type {unknown} */ given) => void (controller = given),
    pull: () => void stream.resume(),
    cancel(/** @type {unknown} */ reason) {
      isCancelled = true;
      destroyAny(stream, reason);
    },
  };
  const byDefault = holdsObjects ? { highWaterMark } : new ByteLengthQueuingStrategy({ highWaterMark });
  return new ReadableStream(source, options?.strategy ?? byDefault);
}

/** @param {any} stream */
function writableToWeb(stream) {
  if (typeof stream?.write !== 'function') fail('ERR_INVALID_ARG_TYPE', 'streamWritable', 'stream.Writable', stream);
  if (!isWritable(stream)) {
    const closed = new WritableStream();
    closed.close();
    return closed;
  }
  /** @type {any} */
  let controller, drained, ended;
  onEnd(stream, (error) => {
    if (!error && ended) return void ended.resolve();
    if (error) for (const outcome of [drained, ended]) outcome?.reject(error);
    return void controller.error(error ?? new AbortError());
  });
  stream.on('drain', () => drained?.resolve());
  const sink = {
    start: (/** @type {unknown} */ given) => void (controller = given),
    write(/** @type {unknown} */ chunk) {
      if (!stream.writableNeedDrain && stream.write(chunk)) return undefined;
      drained = new Outcome();
      return thenFinally(drained.promise, ignore);
    },
    abort: (/** @type {unknown} */ reason) => void destroyAny(stream, reason),
    close() {
      if (stream.writableEnded) return Promise.resolve();
      ended = new Outcome();
      stream.end();
      return ended.promise;
    },
  };
  return new WritableStream(sink, { highWaterMark: stream.writableHighWaterMark });
}

/** @param {any} stream */
const duplexToWeb = (stream) => ({ writable: writableToWeb(stream), readable: readableToWeb(stream) });

/** One of Node's streams over a web reader, a web writer, or both. @param {any} Class @param {any} pair @param {object} [options] */
function fromWeb(Class, { readable, writable }, options) {
  if (Class !== Writable && !(readable instanceof ReadableStream))
    fail('ERR_INVALID_ARG_TYPE', 'readableStream', 'ReadableStream', readable);
  if (Class !== Readable && !(writable instanceof WritableStream))
    fail('ERR_INVALID_ARG_TYPE', 'writableStream', 'WritableStream', writable);
  const [writer, reader] = [writable?.getWriter(), readable?.getReader()];
  const open = new Set([writer, reader].filter(Boolean));
  /** @param {unknown} error */
  const destroy = (error) => destroyAny(stream, error);
  /** @param {any} side @param {unknown} error @returns {Promise<void>} */
  const stop = (side, error) =>
    side === reader ? reader.cancel(error) : error || reader ? writer.abort(error) : writer.close();

  const reading = {
    read: () => then(reader.read(), ({ done, value }) => void stream.push(done ? null : value), destroy),
  };
  const writing = {
    /** @param {unknown} chunk @param {string} _encoding @param {(error?: unknown) => void} done */
    write: (chunk, _encoding, done) => void then(writer.ready, () => then(writer.write(chunk), done, done), done),
    /** @param {{ chunk: unknown }[]} chunks @param {(error?: unknown) => void} done */
    writev(chunks, done) {
      const writeAll = async () =>
        void (await Promise.all(chunks.map(({ chunk }) => then(writer.write(chunk), ignore))));
      then(writer.ready, () => then(writeAll(), done, done), done);
    },
    final: (/** @type {(error?: unknown) => void} */ done) =>
      void (open.has(writer) && then(writer.close(), done, done)),
  };
  /** @type {any} */
  const stream = new Class({
    allowHalfOpen: false,
    ...options,
    ...(reader && reading),
    ...(writer && writing),
    /** @param {unknown} error @param {(error: unknown) => void} callback */
    destroy(error, callback) {
      const done = () => callback(error);
      const stopping = [...open].map((side) => stop(side, error));
      if (stopping.length === 0) done();
      else then(Class === Duplex ? Promise.all(stopping) : stopping[0], done, done);
    },
  });
  for (const side of open) {
    const onClosed = () => {
      open.delete(side);
      if (side === writer && !stream.writableEnded) destroy(codedError('ERR_STREAM_PREMATURE_CLOSE'));
    };
    then(side.closed, onClosed, (error) => {
      open.clear();
      destroy(error);
    });
  }
  return stream;
}

module.exports = { duplexToWeb, fromWeb, readableToWeb, writableToWeb };
