// The requests in flight, as `process.getActiveResourcesInfo` names them. It lists no pure work, such as a hash.

/** @type {Set<{ name: string }>} */
const requests = new Set();

/**
 * Lists a request until the function that this gives has run.
 * @param {string} name
 * @param {(result: any) => void} callback
 */
function tracked(name, callback) {
  const request = { name };
  requests.add(request);
  return (/** @type {unknown} */ result) => {
    try {
      callback(result);
    } finally {
      requests.delete(request);
    }
  };
}

/** @param {string[]} handles */
const withRequests = (handles) => [...Array.from(requests, ({ name }) => name), ...handles];

module.exports = { tracked, withRequests };
