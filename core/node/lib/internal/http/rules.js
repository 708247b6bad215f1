// Where HTTP differs between versions of Node, and how long Node's own code for it takes.

const { major } = binding('process').profile;

const rules = {
  /** Since 19 the global agents keep their sockets, and `server.close` closes the idle ones. */
  keepsAliveByDefault: major >= 19,
  /** How much longer than it announces a server keeps an idle connection, in milliseconds. */
  keepAliveGrace: major >= 22 ? 1000 : 0,
};

/** Milliseconds on Node 22, the first time and later. tools/node/measure-http.js prints them. */
const COSTS = {
  request: [2.5, 0.2],
  serve: [2.5, 0.25],
  response: [1, 0.15],
  fetch: [5, 0.6],
  fetched: [5, 0.5],
};

/** @type {Set<string>} */
const warm = new Set();

/** @param {keyof COSTS} operation */
function spend(operation) {
  binding('handles').spend(COSTS[operation][warm.has(operation) ? 1 : 0]);
  warm.add(operation);
}

module.exports = { rules, spend };
