#pragma once

#include "analysis/sharing.hpp"
#include "host/session.hpp"

#include <set>

namespace loopline::analysis {

/// Where a run stands, apart from the clock, as a hash of what has happened so far. Runs that have come to the same
/// situation by different decisions can go on in the same ways.
///
/// A *round* is a callback of the loop with the ticks and microtasks that follow it. Rounds count in their order,
/// except for *mere trips*: those that run none of the program and only send the next request to the pool. So two runs
/// that differ only in how the trips of their reads have interleaved are in one situation. Empty turns of the loop
/// leave no mark at all.
///
/// Each thread has its own order of rounds. Between threads only the order of their output and their `Sharing` count.
class Situation {
public:
  /// Reads what is new in the run.
  void catch_up(const host::Session& run);
  /// The situation between two rounds of the active thread, or when threads take turns. Otherwise it is 0.
  Hash hash(const host::Session& run, sim::DecisionKind decision);
  /// The rounds, other than mere trips, up to the latest output.
  [[nodiscard]] Hash history_of_output() const { return history_of_output_; }

private:
  /// One run of a callback. Its name follows from who scheduled it, not from when.
  struct Activation {
    Hash name = 0;
    std::uint32_t children = 0;
  };
  struct Round {
    Hash name = 0;
    std::uint32_t requests = 0;
    bool has_other_effects = false;
  };
  /// What one thread has done.
  struct Strand {
    void end_round();

    std::vector<Activation> running;
    Activation outside; ///< Stands in while no callback runs.
    Round round;
    Hash history = 0;
    Hash mere_trips = 0;
  };

  void read(const trace::Trace& trace, trace::EventId id, bool have_files_changed);
  [[nodiscard]] Hash hash_queues(const trace::Trace& trace) const;

  trace::EventId unread_ = 1;
  std::vector<Hash> names_;          ///< By callback.
  std::vector<Strand> strands_;      ///< By thread.
  std::set<trace::EventId> waiting_; ///< The latest event of each callback that has yet to run.
  Sharing sharing_;
  Hash printers_ = 0; ///< The thread of each output.
  Hash history_of_output_ = 0;
};

} // namespace loopline::analysis
