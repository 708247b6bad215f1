#pragma once

#include "analysis/choices.hpp"
#include "analysis/printout.hpp"

namespace loopline::analysis {

/// Finds out whether a program that reads the clock only prints the readings, or also acts on them. It reruns the
/// program with a stall before every reading, with a far longer one, and with waits that read a millisecond short
/// and coarse file times. A timestamp counts as a reading.
class ClockTest {
public:
  /// Both are of the usual run, and must outlive the test.
  ClockTest(const Printout& usual, const std::vector<sim::Duration>& readings) : usual_(usual), readings_(readings) {}

  enum class Finding : std::uint8_t { Nothing, PrintsReadings, ActsOnReadings };

  /// The choices of the next run, if there is one.
  std::optional<Choices> next();
  /// What the latest run shows.
  Finding judge(const Printout& printout);

private:
  const Printout& usual_;
  const std::vector<sim::Duration>& readings_;
  std::size_t runs_ = 0;
  std::vector<std::string> stalled_numbers_;
};

} // namespace loopline::analysis
