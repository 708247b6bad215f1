// https://url.spec.whatwg.org/#percent-encoded-bytes

const { decode, encode } = binding('encoding');

const QUERY = ' "#<>';
const PATH = `${QUERY}?\`{}`;
const USERINFO = `${PATH}/:;=@[\\]^|`;

/** The printable ASCII characters that each part of a URL encodes. */
const ENCODE_SETS = {
  opaque: '',
  fragment: ' "<>`',
  query: QUERY,
  specialQuery: `${QUERY}'`,
  path: PATH,
  userinfo: USERINFO,
  form: `${USERINFO}$%&+,!'()~`,
};

/** @param {string} text @param {keyof typeof ENCODE_SETS} set */
const percentEncode = (text, set) =>
  text.replace(/[^\w]/gu, (character) => {
    if (character >= ' ' && character <= '~' && !ENCODE_SETS[set].includes(character)) return character;
    return decode(new Uint8Array(encode(character, 'utf8')), 'hex')
      .toUpperCase()
      .replace(/../g, '%$&');
  });

/**
 * Bytes that are not UTF-8 become U+FFFD, and a stray percent sign stays.
 * @param {string} text
 */
const percentDecode = (text) =>
  text.replace(/(%[0-9a-f]{2})+/gi, (run) => decode(new Uint8Array(encode(run.replaceAll('%', ''), 'hex')), 'utf8'));

module.exports = { percentDecode, percentEncode };
