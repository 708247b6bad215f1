// https://url.spec.whatwg.org/#host-parsing. Each parser gives the serialized host, or null.

const { percentDecode, percentEncode } = require('web/url/percent');

/** @param {string} text */
function ipv4Number(text) {
  if (/^0x[0-9a-f]*$/.test(text)) return parseInt(text.slice(2) || '0', 16);
  if (/^0[0-7]*$/.test(text)) return parseInt(text, 8);
  return /^[1-9]\d*$/.test(text) ? Number(text) : NaN;
}

/**
 * The last number fills all the bytes that the others leave.
 * @param {string[]} labels
 */
function parseIpv4(labels) {
  const numbers = labels.map(ipv4Number);
  const last = numbers.pop();
  if (numbers.length > 3 || !numbers.every((number) => number < 256) || !(last < 256 ** (4 - numbers.length)))
    return null;
  const address = numbers.reduce((sum, number, index) => sum + number * 256 ** (3 - index), last);
  return [24, 16, 8, 0].map((shift) => (address >>> shift) & 0xff).join('.');
}

/** @param {string} text */
function parseIpv6(text) {
  const halves = text
    .replace(
      /(?<=:)(\d+)\.(\d+)\.(\d+)\.(\d+)$/,
      (_, a, b, c, d) => `${(a * 256 + +b).toString(16)}:${(c * 256 + +d).toString(16)}`,
    )
    .split('::')
    .map((half) => (half === '' ? [] : half.split(':')));
  const missing = 8 - halves.flat().length;
  const isWellFormed = halves.flat().every((piece) => /^[0-9a-f]{1,4}$/i.test(piece));
  if (!isWellFormed || !(halves.length === 1 ? missing === 0 : halves.length === 2 && missing > 0)) return null;
  const pieces = [...halves[0], ...Array(missing).fill('0'), ...(halves[1] ?? [])];
  const full = `:${pieces.map((piece) => parseInt(piece, 16).toString(16)).join(':')}:`;
  const [longestZeros] = Array.from(full.match(/(:0){2,}:/g) ?? []).sort((a, b) => b.length - a.length);
  const short = longestZeros ? full.replace(longestZeros, '::') : full;
  return `[${short.replace(/^:(?!:)|(?<!:):$/g, '')}]`;
}

/**
 * @param {string} text
 * @param {boolean} isSpecial
 * @returns {string | null}
 */
function parseHost(text, isSpecial) {
  if (text.startsWith('[')) return text.endsWith(']') ? parseIpv6(text.slice(1, -1)) : null;
  if (!isSpecial) return /[\0 #/:<>?@[\\\]^|]/.test(text) ? null : percentEncode(text, 'opaque');
  let domain = percentDecode(text).toLowerCase();
  if (/[^\0-\x7f]/.test(domain) && !domain.includes('\ufffd')) {
    const { toAsciiLabel } = require('web/url/punycode');
    domain = domain
      .normalize('NFKC')
      .toLowerCase()
      .split(/[.\u3002]/)
      .map(toAsciiLabel)
      .join('.');
  }
  if (domain === '' || /[^!-~]|[#%/:<>?@[\\\]^|]/.test(domain)) return null;
  const labels = domain.replace(/(?<=.)\.$/, '').split('.');
  return /^(\d+|0x[0-9a-f]*)$/.test(labels.at(-1)) ? parseIpv4(labels) : domain;
}

module.exports = { parseHost };
