// Buffer's encodings, searching, filling and numbers, with their errors.
const { StringDecoder } = require('string_decoder');
const attempt = (action) => {
  try {
    console.log(action());
  } catch (error) {
    console.log(error.name, error.code, error.message);
  }
};
const word = Buffer.from('añ€😀');
for (const encoding of ['utf8', 'hex', 'base64', 'base64url', 'latin1', 'ascii', 'utf16le']) {
  console.log(encoding, JSON.stringify(word.toString(encoding)), Buffer.from(word.toString(encoding), encoding));
  const decoder = new StringDecoder(encoding);
  console.log([...word].map((byte) => decoder.write(Buffer.of(byte))), [decoder.end()]);
}
[
  () => [[0xe2, 0x82], [0xf0, 0x9f, 0x41], [0xc0, 0x80], [0xed, 0xa0, 0x80], [0xf4, 0x90]].map((bytes) => escape(Buffer.from(bytes).toString())),
  () => [Buffer.from('a G k=x', 'base64'), Buffer.from('abzz', 'hex'), Buffer.from('ABC', 'hex'), Buffer.from('\ud800')],
  () => [word.indexOf('€'), word.lastIndexOf(97), word.includes('b'), word.indexOf('', 99), word.indexOf(Buffer.of(0x80), -2)],
  () => [Buffer.alloc(5, 'ab'), Buffer.alloc(4).fill(257, 1, 3), Buffer.alloc(3, 'ff00', 'hex'), Buffer.concat([word, word], 3)],
  () => [Buffer.alloc(4).write('a€b', 1), Buffer.alloc(2).write('€'), word.toString('utf8', 1, 3), word.copy(Buffer.alloc(3), 1)],
  () => [word.readUInt16BE(1), word.readInt32LE(), word.readIntBE(1, 3), word.readFloatLE(), word.readBigUInt64BE(), Buffer.from([1, 2]).swap16()],
  () => [Buffer.compare(word, Buffer.from('b')), word.equals(Buffer.from(word)), Buffer.byteLength('€'), word.map((byte) => byte & 1), word.slice(-2)],
  () => [Buffer.from(new Uint16Array([1, 258])), Buffer.from(new Uint16Array([258]).buffer), Buffer.from(word.toJSON()), `${word}`],
  () => Buffer.from(5),
  () => Buffer.from('a', 'klingon'),
  () => Buffer.alloc(-1),
  () => Buffer.alloc('1'),
  () => Buffer.concat(['a']),
  () => word.readUInt32BE(8),
  () => word.writeUInt8(256),
  () => word.writeInt16LE(40000),
  () => word.writeBigInt64LE(2n ** 63n),
  () => [btoa('hi'), atob(' aGk= ')],
  () => btoa('€'),
  () => atob('a'),
  () => [new TextDecoder().decode(Buffer.from('\ufeffa')), new TextDecoder('utf-16le').decode(Buffer.from('ab', 'utf16le'))],
  () => new TextDecoder('utf-8', { fatal: true }).decode(Uint8Array.of(255)),
  () => new TextDecoder('klingon'),
  () => [new TextEncoder().encode('é'), new TextEncoder().encodeInto('a€', new Uint8Array(3))],
].forEach(attempt);
