#pragma once

#include "trace/trace.hpp"

#include <set>
#include <span>

namespace loopline::analysis {

using Hash = std::uint64_t;

/// The hash of `first` followed by `second`.
Hash combine(Hash first, Hash second);

/// Where a run stands, apart from the clock, as a hash of its trace so far. Runs that have come to the same situation
/// by different decisions can go on in the same ways.
///
/// A *round* is a callback of the loop with the ticks and microtasks that follow it. Rounds count in their order,
/// except for *mere trips*: those that run none of the program and only send the next request to the pool. So two runs
/// that differ only in how the trips of their reads have interleaved are in one situation. Empty turns of the loop
/// leave no mark at all.
class Situation {
public:
  /// Reads the events that are new. Once files have changed, it matters in which order the pool did its work.
  void catch_up(const trace::Trace& trace, std::span<const trace::EventId> file_changes);
  /// The situation between two rounds; 0 while a callback runs.
  Hash hash(const trace::Trace& trace);
  /// The rounds, other than mere trips, up to the latest output.
  [[nodiscard]] Hash history_of_output() const { return history_of_output_; }

private:
  /// One run of a callback. Its name follows from who scheduled it, not from when.
  struct Activation {
    Hash name = 0;
    std::uint32_t children = 0;
    trace::ThreadId thread = 0;
  };
  struct Round {
    Hash name = 0;
    std::uint32_t requests = 0;
    bool has_other_effects = false;
  };

  void read(const trace::Trace& trace, trace::EventId id, bool have_files_changed);
  void end_round();

  trace::EventId unread_ = 1;
  std::vector<Hash> names_;          ///< By callback.
  std::vector<Activation> running_;  ///< Of all threads.
  Activation outside_;               ///< Stands in while no callback runs.
  std::set<trace::EventId> waiting_; ///< The latest event of each callback that has yet to run.
  Round round_;
  Hash history_ = 0;
  Hash history_of_output_ = 0;
  Hash mere_trips_ = 0;
};

} // namespace loopline::analysis
