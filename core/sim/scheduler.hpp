#pragma once

#include "sim/clock.hpp"

#include <optional>
#include <vector>

namespace loopline::sim {

/// A thread or a process, as the scheduler sees it.
class Runnable {
public:
  virtual ~Runnable() = default;

  /// When it next does something, or nothing while it waits for another to act.
  virtual std::optional<Instant> next_activity() = 0;
  /// Who it is in a decision.
  [[nodiscard]] virtual Subject subject() const = 0;
};

/// Interleaves threads and processes on one clock.
///
/// Each runs undisturbed until it is about to look at what others may have sent. The one furthest behind goes next,
/// so a message is always posted before its receiver's clock has passed it.
class Scheduler {
public:
  explicit Scheduler(Clock& clock) : clock_(clock) {}

  void add(Runnable& runnable) { runnables_.push_back(&runnable); }
  void remove(Runnable& runnable) { std::erase(runnables_, &runnable); }

  /// Who goes next, or null if all are waiting for something that will not come.
  Runnable* pick();

private:
  Clock& clock_;
  std::vector<Runnable*> runnables_;
};

} // namespace loopline::sim
