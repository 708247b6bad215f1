// https://nodejs.org/docs/latest-v22.x/api/webstreams.html#utility-consumers

const { Buffer } = require('buffer');
const { Blob } = require('web/blob');
const { TextDecoder } = require('web/encoding');

/** @param {AsyncIterable<any>} stream */
async function blob(stream) {
  const parts = [];
  for await (const part of stream) parts.push(part);
  return new Blob(parts);
}

/** @param {AsyncIterable<any>} stream */
const arrayBuffer = async (stream) => (await blob(stream)).arrayBuffer();

/** @param {AsyncIterable<any>} stream */
const buffer = async (stream) => Buffer.from(await arrayBuffer(stream));

/** @param {AsyncIterable<any>} stream */
async function text(stream) {
  const decoder = new TextDecoder();
  const parts = [];
  for await (const part of stream) parts.push(typeof part === 'string' ? part : decoder.decode(part, { stream: true }));
  return parts.join('') + decoder.decode();
}

/** @param {AsyncIterable<any>} stream */
const json = async (stream) => JSON.parse(await text(stream));

module.exports = { arrayBuffer, blob, buffer, text, json };
