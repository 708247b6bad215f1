// https://html.spec.whatwg.org/multipage/webappapis.html#atob

const { decode, encode } = binding('encoding');
const { requireArguments } = require('web/interface');

/** @param {string} message */
const invalid = (message) => new (require('web/dom-exception').DOMException)(message, 'InvalidCharacterError');

/** @param {unknown} input */
function btoa(input) {
  requireArguments(arguments.length, 'input');
  const text = `${input}`;
  if (/[\u0100-\uffff]/.test(text)) throw invalid('Invalid character');
  return decode(new Uint8Array(encode(text, 'latin1')), 'base64');
}

/** @param {unknown} input */
function atob(input) {
  requireArguments(arguments.length, 'input');
  const text = `${input}`.replace(/[\t\n\f\r ]/g, '');
  const digits = text.length % 4 === 0 ? text.replace(/==?$/, '') : text;
  if (/[^A-Za-z0-9+/]/.test(digits)) throw invalid('Invalid character');
  if (digits.length % 4 === 1) throw invalid('The string to be decoded is not correctly encoded.');
  return decode(new Uint8Array(encode(digits, 'base64')), 'latin1');
}

module.exports = { atob, btoa };
