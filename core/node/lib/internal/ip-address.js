// Telling an IP address from a name.

/**
 * 4, 6, or 0 for anything else.
 * @param {unknown} given
 */
function ipFamily(given) {
  const text = `${given}`;
  const bytes = text.split('.');
  if (bytes.length === 4 && bytes.every((byte) => /^(0|[1-9]\d{0,2})$/.test(byte) && Number(byte) < 256)) return 4;
  return text.includes(':') && require('web/url/host').parseHost(`[${text.replace(/%[\w.:-]+$/, '')}]`, true) ? 6 : 0;
}

module.exports = { ipFamily };
