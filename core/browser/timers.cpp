#include "browser/timers.hpp"

#include "browser/costs.hpp"
#include "browser/window.hpp"

#include <algorithm>
#include <utility>

namespace loopline::browser {
namespace {

constexpr int deepest_unclamped_level = 6;
constexpr std::int32_t clamped_delay = 4;

} // namespace

bool Timers::deepen(Timer& timer) {
  timer.nesting_level = std::min(timer.nesting_level, deepest_unclamped_level) + 1;
  if (timer.nesting_level <= deepest_unclamped_level || timer.delay >= clamped_delay) return false;
  timer.delay = clamped_delay;
  return true;
}

trace::Destination Timers::destination_of(const Timer& timer) {
  if (!timer.due) return {trace::Place::Tasks};
  return {.place = trace::Place::TimerList,
          .due = sim::in_milliseconds(timer.due->usual()),
          .number = static_cast<double>(timer.delay)};
}

std::int32_t Timers::start(std::vector<js::Value> call, std::int32_t delay, bool repeats) {
  const std::int32_t asked = std::max(delay, 0);
  Timer& timer = active_[++last_number_] = {window_.vm.root(std::move(call)), asked, repeats, nesting_level_};
  const bool is_clamped = deepen(timer);
  window_.time().spend(costs::timer);
  if (timer.delay > 0) timer.due = window_.time().instant() + (timer.delay * sim::millisecond);

  const std::string asked_text = std::to_string(asked);
  const trace::Origin origin = window_.origin((*timer.call).front(), repeats ? "setInterval" : "setTimeout");
  const trace::Note note = is_clamped ? trace::Note{trace::Message::TimerClamped, 0, asked_text} : trace::Note{};
  timer.id = window_.recorder.schedule(origin, destination_of(timer), note);
  arm(last_number_, timer);
  return last_number_;
}

// With no delay there is nothing to wait for, so such a timer overtakes one that is overdue but not yet queued.
void Timers::arm(std::int32_t number, Timer& timer) {
  PageTask task{Source::Timer, timer.id, [this, number] { return fire(number); }};
  timer.ticket = timer.due ? window_.loop.queue_at(*timer.due, std::move(task)) : window_.loop.queue(std::move(task));
}

// Chromium sets an interval again before it calls back, and keeps its beat: a late run does not delay the next.
void Timers::repeat(std::int32_t number, Timer& timer) {
  const bool is_clamped = deepen(timer);
  const sim::Duration period = timer.delay * sim::millisecond;
  if (is_clamped) {
    timer.due = window_.time().instant() + period;
  } else if (timer.due) {
    const sim::Duration lateness = std::max<sim::Duration>(window_.time().now() - timer.due->usual(), 0);
    timer.due = *timer.due + (((lateness / period) + 1) * period);
  }
  const trace::Note note{timer.due ? trace::Message::TimerRepeats : trace::Message::Silent};
  window_.recorder.move(timer.id, destination_of(timer), note);
  arm(number, timer);
}

void Timers::clear(std::int32_t number) {
  const auto timer = active_.extract(number);
  if (timer) window_.recorder.cancel(window_.loop.cancel(timer.mapped().ticket));
}

js::Task<void> Timers::fire(std::int32_t number) {
  Timer& timer = active_[number];
  const js::Root<std::vector<js::Value>> call = timer.call;
  window_.begin({timer.id, trace::Place::Tasks, trace::Rule::Timer});
  nesting_level_ = timer.nesting_level;
  if (timer.repeats) {
    repeat(number, timer);
  } else {
    active_.erase(number);
  }
  co_await window_.call((*call).front(), window_.vm.global(), std::span(*call).subspan(1));
  window_.end();

  // The timer's microtasks count as nested in it.
  co_await window_.perform_microtask_checkpoint();
  nesting_level_ = 0;
}

} // namespace loopline::browser
