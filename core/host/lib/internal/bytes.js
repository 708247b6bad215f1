// Views of bytes, and where a chunk of them may be cut without splitting a character.

const { kindOf } = binding('inspect');

/**
 * Whether `value` is an ArrayBuffer or a SharedArrayBuffer.
 * @param {unknown} value
 * @returns {value is ArrayBuffer}
 */
const isAnyArrayBuffer = (value) => kindOf(value).endsWith('ArrayBuffer');

/**
 * The same memory, as bytes.
 * @param {ArrayBufferView | ArrayBuffer} source
 */
const bytesOf = (source) =>
  ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);

/**
 * A copy of `parts`, end to end.
 * @param {Uint8Array[]} parts
 */
function joinBytes(parts) {
  const joined = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** @param {Uint8Array} bytes */
function unfinishedUtf8(bytes) {
  for (let back = 1; back <= Math.min(3, bytes.length); back++) {
    const leadingOnes = Math.clz32(~(bytes[bytes.length - back] << 24));
    if (leadingOnes !== 1) return leadingOnes > back && leadingOnes <= 4 ? back : 0;
  }
  return 0;
}

/**
 * How many bytes at the end must wait for more before they can be decoded.
 * @param {Uint8Array} bytes
 * @param {string} encoding
 */
function unfinishedLength(bytes, encoding) {
  if (encoding === 'utf8') return unfinishedUtf8(bytes);
  if (encoding.startsWith('base64')) return bytes.length % 3;
  if (encoding !== 'utf16le') return 0;
  const odd = bytes.length % 2;
  const endsInLeadSurrogate = (bytes[bytes.length - odd - 1] & 0xfc) === 0xd8;
  return endsInLeadSurrogate ? odd + 2 : odd;
}

module.exports = { bytesOf, isAnyArrayBuffer, joinBytes, unfinishedLength };
