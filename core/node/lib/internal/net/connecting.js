// From `socket.connect` to its `connect` event: the name lookup, the call, and what poll then reports.

const native = binding('handles');
const { nextTick } = binding('process');
const { ipFamily } = require('internal/ip-address');
const { isLocal, refuseOptions, toPort } = require('internal/net/arguments');
const { socketError } = require('internal/net/errors');
const { emitNamed } = require('internal/net/handle');

/** The option by which `http` and `fetch` give their protocol. Only they may connect to a host outside the run. */
const PROTOCOL = Symbol('protocol');

/** What an address that stands for every interface means as a destination. */
const LOOPBACK_FOR = { '0.0.0.0': '127.0.0.1', '::': '::1' };

/**
 * @param {any} socket
 * @param {any} options
 * @param {string} address
 * @param {number} [port]
 * @returns {number | string} A socket or an error's code.
 */
function openSocket(socket, options, address, port) {
  const { refuse } = binding('host');
  if (port === undefined || isLocal(address)) {
    if (options[PROTOCOL] === 'https:') refuse('https to this machine', 'http');
    return native.connect(LOOPBACK_FOR[address] ?? address, port);
  }
  if (!options[PROTOCOL]) refuse('net.connect to another machine', 'http.get or fetch, which get a simulated reply');
  socket._handle.isOutside = true;
  return native.connectOutside(address, port);
}

/**
 * @param {any} socket
 * @param {any} options
 * @param {() => void} onProgress
 */
function startConnecting(socket, options, onProgress) {
  refuseOptions(options, ['localAddress', 'localPort', 'blockList']);
  const host = options.host || 'localhost';
  const port = options.path ? undefined : toPort(options.port, 'Port');
  const failToConnect = (/** @type {unknown} */ error) => socket.destroy(error);

  /** @param {string} address */
  function connectSocket(address) {
    if (!socket.connecting) return;
    onProgress();
    const family = ipFamily(address) || undefined;
    socket.emit('connectionAttempt', address, port, family);
    if (!socket.connecting) return;
    const opened = openSocket(socket, options, address, port);
    if (typeof opened === 'string') return failToConnect(socketError('connect', opened, address, port));

    const place = port === undefined ? address : `${isLocal(address) ? 'port ' : `${host}:`}${port}`;
    socket._handle.attach(opened, 'client', place).awaitConnection((/** @type {string} */ code) => {
      if (socket.destroyed) return;
      socket.connecting = false;
      if (code) {
        const error = socketError('connect', code, address, port);
        socket.emit('connectionAttemptFailed', address, port, family, error);
        return failToConnect(error);
      }
      onProgress();
      emitNamed(socket, 'connect');
      socket.emit('ready');
      if (!socket.isPaused()) socket.read(0);
    });
  }

  if (options.path) return connectSocket(options.path);
  if (ipFamily(host)) return nextTick(connectSocket, host);

  // The machine has no IPv6 address but its loopback, so a name gives one address to try.
  const lookup = options.lookup ?? require('dns').lookup;
  const wanted = { family: options.family || (options.lookup ? undefined : 4), all: !options.family };
  return lookup(host, wanted, (/** @type {unknown} */ error, /** @type {any} */ found) => {
    if (!socket.connecting) return;
    const address = Array.isArray(found) ? found[0].address : found;
    socket.emit('lookup', error, address, address && ipFamily(address), host);
    if (error) nextTick(failToConnect, error);
    else connectSocket(address);
  });
}

module.exports = { PROTOCOL, startConnecting };
