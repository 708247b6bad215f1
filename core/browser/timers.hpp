// https://html.spec.whatwg.org/multipage/timers-and-user-prompts.html#timers
#pragma once

#include "browser/event_loop.hpp"

namespace loopline::browser {

class Timers {
public:
  explicit Timers(Window& window) : window_(window) {}

  /// `setTimeout` or `setInterval`. `call` is the function and its arguments. Returns the timer's number.
  std::int32_t start(std::vector<js::Value> call, std::int32_t delay, bool repeats);
  void clear(std::int32_t number);

private:
  struct Timer {
    js::Root<std::vector<js::Value>> call;
    std::int32_t delay = 0;
    bool repeats = false;
    /// How many timers, this one included, have each started the next.
    int nesting_level = 0;
    /// Absent without a delay.
    std::optional<sim::Instant> due;
    Ticket ticket = 0;
    trace::CallbackId id = 0;
  };

  /// Nests a timer one level deeper, and returns whether that raised its delay.
  static bool deepen(Timer& timer);
  static trace::Destination destination_of(const Timer& timer);
  void arm(std::int32_t number, Timer& timer);
  void repeat(std::int32_t number, Timer& timer);
  js::Task<void> fire(std::int32_t number);

  Window& window_;
  std::map<std::int32_t, Timer> active_;
  std::int32_t last_number_ = 0;
  int nesting_level_ = 0;
};

} // namespace loopline::browser
