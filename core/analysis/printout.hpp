#pragma once

#include "analysis/situation.hpp"
#include "host/session.hpp"

#include <optional>

namespace loopline::analysis {

/// A line of stdout.
struct PrintedLine {
  std::string text;
  /// The same for the same line in another run: its text, and how often that text came before. If the program reads
  /// the clock, numbers do not count.
  Hash identity = 0;
  trace::EventId event = 0; ///< Of the write that began it; none if that was not recorded.
  trace::Step step = 0;
};

/// What a run printed to stdout, and how it exited.
struct Printout {
  explicit Printout(const host::Session& session);

  /// Whether the two are equal or, if both have read the clock, would be but for their numbers.
  [[nodiscard]] bool has_shape_of(const Printout& other) const;
  /// Whether the two have one shape, and any numbers that differ come from the same callbacks in the same order.
  [[nodiscard]] bool is_like(const Printout& other) const;

  /// The list of `PrintedLine` of web/engine/analysis.ts.
  [[nodiscard]] std::string lines_json() const;

  std::string text;
  std::vector<PrintedLine> lines;
  std::vector<std::string> numbers; ///< Those in `text`, if the run has read the clock.
  /// Of both streams as they interleave, without stack traces.
  Hash with_stderr = 0;
  std::optional<int> exit_code; ///< None if the process never ends.
  Hash history = 0;             ///< See `Situation::history_of_output`.
};

/// For each of `lines`, whether it is missing from `others` or has changed places with any line there.
std::vector<bool> find_moved_lines(const std::vector<PrintedLine>& lines, const std::vector<PrintedLine>& others);

/// The hash of a text, in which any number is like any other unless `counts_numbers`.
Hash hash_text(std::string_view text, bool counts_numbers);

} // namespace loopline::analysis
