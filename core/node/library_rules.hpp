// The parts of a RuntimeProfile that guest libraries read, through binding('profile'). The defaults are Node 22's.
#pragma once

namespace loopline::node {

/// Where the order of stream events differs. Each comment says what holds when the field is true.
struct StreamRules {
  /// A stream is destroyed, and emits `close`, once it has ended or failed.
  bool destroys_when_done = true;
  /// `write` judges its room before `_write` runs, so even a synchronous write can ask for `drain`.
  bool judges_room_first = false;
  /// Every synchronous write is reported by a tick, and `finish` may come from that same tick.
  bool reports_every_write = false;
  /// On success the callbacks of `write` and `end` get null, and not nothing.
  bool succeeds_with_null = true;
  /// The callback of `end` on a failed stream waits for a `destroy` that may never come.
  bool end_callback_ignores_failure = false;
  /// Destroying a Duplex leaves its queued writes unanswered.
  bool duplex_keeps_waiters = false;
  /// Reading ahead is scheduled even while `_read` has not answered.
  bool reads_ahead_while_reading = false;
  /// Queued work starts one more tick after `_construct`.
  bool starts_late_after_construct = false;
  /// A Transform that has pushed null answers its write by tick.
  bool ended_transform_takes_tick = true;
  /// `finished` waits for the callbacks of an ended stream's writes.
  bool finished_awaits_callbacks = true;
  /// `pipeline` counts an `error` or an early `close` as a link having reported, and does not wait for `end`.
  bool pipeline_ends_early = false;
  /// `map` starts its next call only once a result is taken, and `take` reads one chunk too many.
  bool operators_run_in_step = false;
  /// Piped to a destination that is already full, a source that is not flowing never hears `drain`.
  bool pipe_waits_only_if_flowing = false;
  /// A `data` listener starts the flow even if the last `readable` listener was removed in the same tick.
  bool data_listener_recounts = false;
  /// `pause` and `resume` do nothing once the stream is destroyed.
  bool ignores_flow_when_destroyed = false;
  /// `pipe` destroys a destination whose `write` throws.
  bool pipe_catches_writes = false;
  /// `pipeline` throws for a destination that is closed, and lets a later error replace an AbortError.
  bool pipeline_is_strict = false;
};

/// Where workers, child processes and `cluster` differ.
struct ThreadRules {
  /// `worker_threads` needs no flag.
  bool has_workers = true;
  /// A worker that exits hands its parent the output that it was still holding.
  bool flushes_output_on_exit = true;
  /// A child emits `spawn`.
  bool emits_spawn = true;
  /// An IPC message that arrives before there is a listener waits for one.
  bool keeps_early_messages = true;
  /// `cluster` has `isPrimary` and `setupPrimary` beside their older names.
  bool says_primary = true;
  /// `kill` on a cluster's worker disconnects it first.
  bool disconnects_before_kill = false;
};

} // namespace loopline::node
