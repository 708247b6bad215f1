// Sockets that cross between processes: a child's pipes, and the handles that `send` carries.

const native = binding('handles');
const { Handle } = require('internal/net/handle');
const { Server, accept, beginListening } = require('internal/net/server');
const { Socket } = require('internal/net/socket');

/** @typedef {{ kind: 'socket' | 'server' | 'bare', socket: number }} SentHandle */

const NAMES = ['stdin', 'stdout', 'stderr'];

/** The parent's end of one of a child's descriptors. @param {number} socket @param {number} fd */
function openPipe(socket, fd) {
  const handle = new Handle().attach(socket, `child.${NAMES[fd]}`, NAMES[fd]);
  return new Socket({ handle, readable: fd > 0 });
}

/** The socket behind a stream, for a child to have as a descriptor. The stream stops reading. @param {any} stream */
function lendStream(stream) {
  if (!(stream._handle instanceof Handle))
    require('internal/validators').fail('ERR_INVALID_ARG_VALUE', 'stdio', stream);
  stream._handle.setReading(false);
  stream.pause();
  stream._readableState.reading = false;
  return stream._handle.share();
}

/**
 * A number is a socket that `cluster` has accepted. A connection leaves this process, and a server is shared.
 * @param {any} given
 * @param {{ keepOpen?: boolean }} [options]
 * @returns {SentHandle | undefined}
 */
function sendHandle(given, options) {
  if (typeof given === 'number') return { kind: 'bare', socket: given };
  if (!(given instanceof Socket || given instanceof Server)) {
    throw require('internal/errors').errorWithCode(
      TypeError,
      'ERR_INVALID_HANDLE_TYPE',
      'This handle type cannot be sent',
    );
  }
  const { _handle: handle } = given;
  if (!(handle instanceof Handle)) return undefined;
  const socket = handle.share();
  if (given instanceof Server) return { kind: 'server', socket };
  if (!options?.keepOpen) {
    given._handle = null;
    given.server?._forgetConnection();
    handle.close();
  }
  return { kind: 'socket', socket };
}

/** @param {SentHandle} sent @param {(received: unknown) => void} callback */
function receiveHandle({ kind, socket }, callback) {
  if (kind === 'bare') return callback(socket);
  const address = `port ${native.describe(socket)[1]}`;
  if (kind === 'socket') return callback(new Socket({ handle: new Handle().attach(socket, 'server socket', address) }));
  const server = new Server().once('listening', () => callback(server));
  const handle = new Handle().attach(socket, 'server', address);
  handle.on.connection = (/** @type {number} */ accepted) => accept(server, accepted);
  handle.setReading(true);
  return beginListening(server, { handle });
}

module.exports = { lendStream, openPipe, receiveHandle, sendHandle };
