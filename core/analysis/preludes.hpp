#pragma once

#include "host/session.hpp"

#include <optional>
#include <set>

namespace loopline::analysis {

/// The trips of `readFile` before its last: open, fstat and read. The program cannot see them, so a read whose
/// *preludes* are slow looks just like one whose last trip is. Taking every prelude as early as possible therefore
/// loses no order, and three reads no longer interleave in thousands of ways.
class Preludes {
public:
  /// Finds the reads of a run that has ended.
  explicit Preludes(const host::Session& usual);

  [[nodiscard]] bool is_empty() const { return sites_.empty(); }
  /// How much time the preludes can take in an ordinary run. The last trips must be allowed to stall for that long.
  [[nodiscard]] sim::Duration slack() const { return slack_; }

  /// The option in which a prelude finishes. With `is_timed`, only one that the costs allow.
  [[nodiscard]] std::optional<std::size_t> hurry(const trace::Trace& trace, const sim::Decision& decision,
                                                 bool is_timed) const;
  /// How long the oldest read in a decision has been under way. A slower one would have had to wait that long for the
  /// loop to send it on.
  [[nodiscard]] sim::Duration lag(const host::Session& run, const sim::Decision& decision) const;
  /// Whether a run did something that makes a read's progress visible: an abort, a change to files, a full pool.
  [[nodiscard]] bool is_disturbed(const host::Session& run) const;

private:
  /// Where a read was called. The ids of sites differ between runs.
  using Position = std::pair<std::uint32_t, std::uint32_t>;

  [[nodiscard]] bool is_trip(const trace::Trace& trace, trace::CallbackId callback) const;

  std::set<Position> sites_;
  sim::Duration slack_ = 0;
};

} // namespace loopline::analysis
