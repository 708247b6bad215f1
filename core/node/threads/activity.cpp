#include "node/threads/activity.hpp"

#include "node/environment.hpp"

namespace loopline::node {

std::optional<sim::Instant> deadline_after(const sim::Instant& start, double milliseconds) {
  constexpr double longest = 1e11;
  if (!(milliseconds < longest)) return std::nullopt;
  return start + static_cast<sim::Duration>(std::max(milliseconds, 0.0) * sim::millisecond);
}

std::optional<sim::Instant> Activity::next() {
  sim::ThreadClock& time = environment_.time();
  if (environment_.lifecycle.has_ended()) return time.instant();
  if (doom) return doom->at;
  return is_blocked_ ? wakes_at_ : environment_.loop.next_activity();
}

std::vector<sim::Instant> Activity::later() {
  if (environment_.lifecycle.has_ended() || doom) return {};
  return environment_.loop.later_activities();
}

Task<void> Activity::block(double milliseconds) {
  is_blocked_ = true;
  wakes_at_ = deadline_after(environment_.time().instant(), milliseconds);
  co_await js::suspend();
  is_blocked_ = false;
  environment_.time().wait_until(*wakes_at_);
  wakes_at_.reset();
  environment_.time().spend(sim::costs::timer_wake);
}

void Activity::wake(const sim::Instant& at) {
  if (is_blocked_ && (!wakes_at_ || at.usual() < wakes_at_->usual())) wakes_at_ = at;
}

} // namespace loopline::node
