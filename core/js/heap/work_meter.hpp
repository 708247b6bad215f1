#pragma once

#include <cstdint>

namespace loopline::js {

/// Counts work, in units of about one instruction. The count is the same on every machine, with or without tracing.
/// It runs down a small supply of fuel, so that one test tells the interpreter when to look up from its work.
class WorkMeter {
public:
  void charge(std::int64_t work) { fuel_ -= work; }
  [[nodiscard]] bool is_empty() const { return fuel_ <= 0; }
  [[nodiscard]] std::int64_t total() const { return issued_ - fuel_; }

  /// Sets the fuel without changing the total. With none, the interpreter polls at its next safepoint.
  void refuel(std::int64_t fuel) {
    issued_ += fuel - fuel_;
    fuel_ = fuel;
  }

private:
  std::int64_t fuel_ = 0;
  std::int64_t issued_ = 0;
};

} // namespace loopline::js
