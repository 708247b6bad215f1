// The format of `.env` files. https://nodejs.org/docs/latest-v22.x/api/environment_variables.html#dotenv

const ASSIGNMENT = /^[ \t]*(?:export )?([^\s#=]+)[ \t]*=[ \t]*(?:(["'`])([^]*?)\2|([^#\n]*))/gm;

/** @param {string} text @returns {Record<string, string>} */
function parseEnv(text) {
  require('internal/validators').validateString(text, 'content');
  const pairs = Array.from(text.replaceAll('\r', '').matchAll(ASSIGNMENT), ([, name, quote, quoted, bare]) => [
    name,
    quote === '"' ? quoted.replaceAll('\\n', '\n') : (quoted ?? bare.trim()),
  ]);
  return Object.fromEntries(pairs.sort(([a], [b]) => Number(a > b) - Number(a < b)));
}

module.exports = { parseEnv };
