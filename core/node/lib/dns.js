// https://nodejs.org/docs/latest-v22.x/api/dns.html
// `lookup` holds a pool thread, as slow I/O. `resolve` waits on a socket, and holds none.

const { nextTick } = binding('process');
const { ipFamily } = require('internal/ip-address');
const { defineLazy } = require('internal/lazy');
const { ERROR_CODES, findName } = require('internal/name-service');
const { withoutFrames } = require('internal/system-error');
const { validateFunction, validateOneOf, validateString } = require('internal/validators');

const EAI_NONAME = -3008;

/**
 * @param {string} syscall
 * @param {string} hostname
 * @param {number} [errno]
 */
const notFound = (syscall, hostname, errno) =>
  withoutFrames(
    Object.assign(new Error(`${syscall} ENOTFOUND ${hostname}`), { errno, code: 'ENOTFOUND', syscall, hostname }),
  );

/**
 * @param {string} hostname
 * @param {any[]} rest A family or options, if any, then the callback.
 */
function lookup(hostname, ...rest) {
  if (hostname) validateString(hostname, 'hostname');
  const callback = rest.pop();
  validateFunction(callback, 'callback');
  const options = typeof rest[0] === 'number' ? { family: rest[0] } : (rest[0] ?? {});
  const family = { IPv4: 4, IPv6: 6 }[options.family] ?? options.family ?? 0;
  validateOneOf(family, typeof rest[0] === 'number' ? 'family' : 'options.family', [0, 4, 6]);
  /** @param {{ address: string | null, family: number }[]} found */
  const results = (found) => (options.all ? [found] : [found[0].address, found[0].family]);

  if (!hostname) {
    nextTick(callback, null, ...(options.all ? [[]] : [null, family || 4]));
  } else if (ipFamily(hostname)) {
    nextTick(callback, null, ...results([{ address: hostname, family: ipFamily(hostname) }]));
  } else {
    const { delay, addresses } = findName(hostname);
    const found = addresses.filter((each) => family === 0 || each.family === family);
    const answer = require('internal/requests').tracked('GetAddrInfoReqWrap', () => {
      if (found.length > 0) callback(null, ...results(found));
      else callback(notFound('getaddrinfo', hostname, EAI_NONAME));
    });
    binding('pool').submit('getaddrinfo', delay, 'slow', answer);
  }
  return {};
}

lookup[Symbol.for('loopline.promisify.fields')] = ['address', 'family'];

const TIME_TO_LIVE = 300;

/**
 * @param {number} family
 * @param {string} syscall
 * @returns {(hostname: string, ...rest: any[]) => object}
 */
const querying =
  (family, syscall) =>
  (hostname, ...rest) => {
    validateString(hostname, 'name');
    const callback = rest.pop();
    validateFunction(callback, 'callback');
    const { delay, addresses } = findName(hostname);
    const found = addresses.filter((each) => each.family === family);
    const records = found.map(({ address }) => (rest[0]?.ttl ? { address, ttl: TIME_TO_LIVE } : address));
    binding('dns').query(syscall, delay, () =>
      records.length > 0 ? callback(null, records) : callback(notFound(syscall, hostname)),
    );
    return {};
  };

const QUERIES = { A: querying(4, 'queryA'), AAAA: querying(6, 'queryAaaa') };

/**
 * @param {string} hostname
 * @param {any[]} rest A type of record, if any, then the callback.
 */
function resolve(hostname, ...rest) {
  const type = rest.length > 1 ? rest[0] : 'A';
  if (!Object.hasOwn(QUERIES, type)) binding('host').refuse(`dns.resolve of ${type} records`, 'dns.resolve4');
  return QUERIES[type](hostname, rest.at(-1));
}

const dns = {
  lookup,
  resolve,
  resolve4: QUERIES.A,
  resolve6: QUERIES.AAAA,
  getServers: () => ['127.0.0.53'],
  getDefaultResultOrder: () => 'verbatim',
  ADDRCONFIG: 32,
  ALL: 16,
  V4MAPPED: 8,
  ...ERROR_CODES,
};

module.exports = defineLazy(dns, { promises: () => require('dns/promises') });
