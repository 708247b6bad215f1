// How long Node's own code for HTTP takes.

/** Milliseconds, the first time and later. They divide up the round trips that tools/node/measure-costs.js times. */
const COSTS = {
  request: [4, 0.3],
  serve: [4.5, 0.4],
  response: [2, 0.25],
  fetch: [15, 1],
  fetched: [10, 1.5],
};

/** @type {Set<string>} */
const warm = new Set();

/** @param {keyof COSTS} operation */
function spend(operation) {
  binding('handles').spend(COSTS[operation][warm.has(operation) ? 1 : 0]);
  warm.add(operation);
}

/** Node loads the code behind `fetch` on first use, or when an ES module imports `http` and so reads its `WebSocket`. */
const fetchClient = { isLoaded: false, isCompiled: false };

module.exports = { fetchClient, spend };
