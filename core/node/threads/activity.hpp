// Why a thread is not running, and when it goes on.
#pragma once

#include "node/guest.hpp"
#include "sim/clock.hpp"

#include <optional>
#include <vector>

namespace loopline::node {

class Environment;

/// An end that another thread has brought about.
struct Doom {
  sim::Instant at;
  trace::Message why;
  int code = 0;
  int signal = 0;
};

class Activity {
public:
  explicit Activity(Environment& environment) : environment_(environment) {}

  /// When the thread next does something, or nothing while it waits for another to act.
  std::optional<sim::Instant> next();
  /// When it does if something else ends its wait first.
  std::vector<sim::Instant> later();

  /// Stops the whole thread, loop and all, until `wake` is called or `milliseconds` have passed.
  Task<void> block(double milliseconds);
  void wake(const sim::Instant& at);
  [[nodiscard]] bool is_due_to_wake() const { return wakes_at_.has_value(); }

  /// Whether it was stopped only because it had run for long, or has yet to start.
  bool is_preempted = true;
  /// How often it has gone round a loop with no effect while nobody else could act.
  int lone_spins = 0;
  std::optional<Doom> doom;

private:
  Environment& environment_;
  bool is_blocked_ = false;
  std::optional<sim::Instant> wakes_at_;
};

/// The moment `milliseconds` after `start`, or nothing if no run lasts that long.
std::optional<sim::Instant> deadline_after(const sim::Instant& start, double milliseconds);

} // namespace loopline::node
