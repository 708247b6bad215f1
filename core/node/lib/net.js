// https://nodejs.org/docs/latest-v22.x/api/net.html

const { ipFamily } = require('internal/ip-address');
const { Server } = require('internal/net/server');
const { Socket, connect } = require('internal/net/socket');

module.exports = {
  Server,
  Socket,
  Stream: Socket,
  connect,
  createConnection: connect,
  /** @param {any} [options] @param {Function} [listener] */
  createServer: (options, listener) => new Server(options, listener),
  isIP: ipFamily,
  /** @param {unknown} text */
  isIPv4: (text) => ipFamily(text) === 4,
  /** @param {unknown} text */
  isIPv6: (text) => ipFamily(text) === 6,
};
