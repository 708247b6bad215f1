// Where threads and child processes differ between versions of Node.

/** The rules of Node 22 and 24. */
const CURRENT = {
  /** Before 11.7, `worker_threads` needs a flag. */
  hasWorkers: true,
  /** A worker that exits hands its parent the output that it was still holding. */
  flushesOutputOnExit: true,
  /** A child emits `spawn`. */
  emitsSpawn: true,
  /** An IPC message that arrives before there is a listener waits for one. */
  keepsEarlyMessages: true,
  /** `cluster` has `isPrimary` and `setupPrimary` beside their older names. */
  saysPrimary: true,
  /** `kill` on a cluster's worker disconnects it first. */
  disconnectsBeforeKill: false,
};

const NODE_18 = { ...CURRENT, flushesOutputOnExit: false };

const NODE_10 = {
  ...NODE_18,
  hasWorkers: false,
  emitsSpawn: false,
  keepsEarlyMessages: false,
  saysPrimary: false,
  disconnectsBeforeKill: true,
};

/** @type {Record<number, typeof CURRENT>} */
const BY_MAJOR_VERSION = { 10: NODE_10, 18: NODE_18, 22: CURRENT, 24: CURRENT };

module.exports = { rules: BY_MAJOR_VERSION[binding('process').profile.major] };
