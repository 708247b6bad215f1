#include "analysis/clock_test.hpp"

#include <array>

namespace loopline::analysis {
namespace {

/// A second, and 13 hours. Both are odd, so that the last digit of a reading changes too.
constexpr std::array<std::uint32_t, 2> stalls_in_milliseconds = {1001, 46'800'007};

/// A timer counts from the start of the millisecond in which it was set, so it can seem to fire that much early.
std::vector<sim::Duration> with_short_waits(std::vector<sim::Duration> readings) {
  sim::Duration previous = readings.empty() ? 0 : readings.front();
  sim::Duration saved = 0;
  for (sim::Duration& reading : readings) {
    if (reading - std::exchange(previous, reading) > sim::millisecond + (10 * sim::microsecond))
      saved += sim::millisecond;
    reading -= saved;
  }
  return readings;
}

} // namespace

std::optional<Choices> ClockTest::next() {
  const std::size_t run = runs_++;
  if (run < stalls_in_milliseconds.size()) return Choices{.luck = {.stall_milliseconds = stalls_in_milliseconds[run]}};
  if (run > stalls_in_milliseconds.size()) return std::nullopt;
  return Choices{.luck = {.readings = with_short_waits(readings_), .has_coarse_file_times = true}};
}

// A reading grows with the stall. A number that changes with the first and then no more is the result of a test.
ClockTest::Finding ClockTest::judge(const Printout& printout) {
  if (!printout.has_shape_of(usual_)) return Finding::ActsOnReadings;
  if (runs_ == 1) stalled_numbers_ = printout.numbers;
  for (std::size_t index = 0; runs_ == 2 && index < printout.numbers.size(); ++index) {
    const std::string& number = printout.numbers[index];
    if (number != usual_.numbers[index] && number == stalled_numbers_[index]) return Finding::ActsOnReadings;
  }
  return printout.text == usual_.text ? Finding::Nothing : Finding::PrintsReadings;
}

} // namespace loopline::analysis
