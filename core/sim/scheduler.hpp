#pragma once

#include "sim/clock.hpp"

#include <optional>
#include <vector>

namespace loopline::sim {

/// A thread or a process, as the scheduler sees it.
class Runnable {
public:
  virtual ~Runnable() = default;

  /// When it usually does something next, or nothing while it waits for another to act.
  virtual std::optional<Instant> next_activity() = 0;
  /// The other moments at which it acts, if one of them comes sooner after all.
  virtual std::vector<Instant> later_activities() { return {}; }
  /// Whether what it does next is nothing that another could notice, so that going first decides nothing.
  [[nodiscard]] virtual bool is_independent() const { return false; }
  /// Who it is in a decision.
  [[nodiscard]] virtual Subject subject() const = 0;
};

/// Interleaves threads and processes on one clock.
///
/// Each runs undisturbed until it is about to look at what others may have sent, or to send. The one furthest behind
/// goes next, so a message is always posted before its receiver's clock has passed it.
class Scheduler {
public:
  explicit Scheduler(Clock& clock) : clock_(clock) {}

  void add(Runnable& runnable) { runnables_.push_back(&runnable); }
  void remove(Runnable& runnable) { std::erase(runnables_, &runnable); }

  /// Who goes next, or null if all are waiting for something that will not come.
  Runnable* pick();
  /// Whether the one that was picked last had a rival.
  [[nodiscard]] bool was_contested() const { return was_contested_; }

private:
  Clock& clock_;
  std::vector<Runnable*> runnables_;
  bool was_contested_ = false;
};

} // namespace loopline::sim
