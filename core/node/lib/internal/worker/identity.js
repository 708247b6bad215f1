// Who this thread is. A worker fills it in before its script runs.

const identity = {
  threadId: 0,
  threadName: '',
  /** @type {object | null} */
  parentPort: null,
  /** @type {unknown} */
  workerData: null,
  environmentData: new Map(),
  resourceLimits: {},
};

module.exports = { identity };
