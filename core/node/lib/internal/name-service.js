// The simulated network's names. `localhost` is the loopback; a reserved or malformed name does not exist; every other
// name has an address from the ranges kept for documentation, which follows from the name alone.

/** Milliseconds for an answer from the hosts file, and from a name server. */
const LOCAL_DELAY = 3;
const REMOTE_DELAY = 20;

/**
 * @param {string} hostname
 * @returns {{ delay: number, addresses: { address: string, family: number }[] }}
 */
function findName(hostname) {
  const name = hostname.toLowerCase().replace(/\.$/, '');
  if (/(^|\.)localhost$/.test(name)) {
    return {
      delay: LOCAL_DELAY,
      addresses: [
        { address: '127.0.0.1', family: 4 },
        { address: '::1', family: 6 },
      ],
    };
  }
  const exists = /^([\w-]+\.)+[a-z]{2,}$/.test(name) && !/\.(invalid|test|example|local)$/.test(name);
  const host = ([...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 254, 0) % 254) + 1;
  const addresses = [
    { address: `203.0.113.${host}`, family: 4 },
    { address: `2001:db8::${host.toString(16)}`, family: 6 },
  ];
  return { delay: REMOTE_DELAY, addresses: exists ? addresses : [] };
}

const FAILURES =
  'BADNAME BADQUERY BADRESP CANCELLED CONNREFUSED FORMERR NODATA NOTFOUND NOTIMP REFUSED SERVFAIL TIMEOUT';
const ERROR_CODES = Object.fromEntries(FAILURES.split(' ').map((name) => [name, `E${name}`]));

module.exports = { ERROR_CODES, findName };
