// Where the order of stream events differs between versions of Node.

/** Node 22's rules. */
const CURRENT = {
  /** A stream is destroyed, and emits `close`, once it has ended or failed. */
  destroysWhenDone: true,
  /** `write` judges its room before `_write` runs, so even a synchronous write can ask for `drain`. */
  judgesRoomFirst: false,
  /** Every synchronous write is reported by a tick, and `finish` may come from that same tick. */
  reportsEveryWrite: false,
  /**
   * What the callbacks of `write` and `end` get on success.
   * @type {unknown[]}
   */
  success: [null],
  /** The callback of `end` on a failed stream waits for a `destroy` that may never come. */
  endCallbackIgnoresFailure: false,
  /** Destroying a Duplex leaves its queued writes unanswered. */
  duplexKeepsWaiters: false,
  /** Reading ahead is scheduled even while `_read` has not answered. */
  readsAheadWhileReading: false,
  /** Queued work starts one more tick after `_construct`. */
  startsLateAfterConstruct: false,
  /** A Transform that has pushed null answers its write by tick. */
  endedTransformTakesTick: true,
  /** `finished` waits for the callbacks of an ended stream's writes. */
  finishedAwaitsCallbacks: true,
  /** `pipeline` counts an `error` or an early `close` as a link having reported, and does not wait for `end`. */
  pipelineEndsEarly: false,
  /** `map` starts its next call only once a result is taken, and `take` reads one chunk too many. */
  operatorsRunInStep: false,
  /** Piped to a destination that is already full, a source that is not flowing never hears `drain`. */
  pipeWaitsOnlyIfFlowing: false,
  /** A `data` listener starts the flow even if the last `readable` listener was removed in the same tick. */
  dataListenerRecounts: false,
  /** `pause` and `resume` do nothing once the stream is destroyed. */
  ignoresFlowWhenDestroyed: false,
  /** `pipe` destroys a destination whose `write` throws. */
  pipeCatchesWrites: false,
  /** `pipeline` throws for a destination that is closed, and lets a later error replace an AbortError. */
  pipelineIsStrict: false,
};

const NODE_18 = {
  ...CURRENT,
  judgesRoomFirst: true,
  reportsEveryWrite: true,
  success: [],
  endCallbackIgnoresFailure: true,
  duplexKeepsWaiters: true,
  readsAheadWhileReading: true,
  startsLateAfterConstruct: true,
  endedTransformTakesTick: false,
  finishedAwaitsCallbacks: false,
  pipelineEndsEarly: true,
  operatorsRunInStep: true,
  pipeWaitsOnlyIfFlowing: true,
  dataListenerRecounts: true,
};

const NODE_24 = { ...CURRENT, ignoresFlowWhenDestroyed: true, pipeCatchesWrites: true, pipelineIsStrict: true };

/**
 * Of Node 10's own streams, only the missing `close` is modelled.
 * @type {Record<number, typeof CURRENT>}
 */
const BY_MAJOR_VERSION = { 10: { ...NODE_18, destroysWhenDone: false }, 18: NODE_18, 22: CURRENT, 24: NODE_24 };

module.exports = { rules: BY_MAJOR_VERSION[binding('process').profile.major] };
