// https://nodejs.org/docs/latest-v22.x/api/dns.html#dns-promises-api

const dns = require('dns');
const { ipFamily } = require('internal/ip-address');
const { promisify } = require('internal/util/callbacks');

const lookupName = promisify(dns.lookup);

/**
 * An address needs no lookup, and here not even a tick.
 * @param {string} hostname
 * @param {any} [options]
 */
function lookup(hostname, options = {}) {
  const found = { address: hostname, family: ipFamily(hostname) };
  return found.family ? Promise.resolve(options.all ? [found] : found) : lookupName(hostname, options);
}

module.exports = {
  ...require('internal/name-service').ERROR_CODES,
  lookup,
  resolve: promisify(dns.resolve),
  resolve4: promisify(dns.resolve4),
  resolve6: promisify(dns.resolve6),
  getServers: dns.getServers,
  getDefaultResultOrder: dns.getDefaultResultOrder,
};
