#include "sim/loop.hpp"

#include <algorithm>
#include <utility>

namespace loopline::sim {

using trace::Phase;

Loop::Loop(const LoopRules& rules, ThreadClock& time, Pool& pool)
    : rules_(rules), time_(time), clock_(time.clock()), recorder_(time.recorder()), pool_(pool),
      cached_time_(time.instant()) {}

Loop::~Loop() {
  pool_.abandon(finished_requests_);
  // An event that was never served may own whoever owns its handle.
  for (const std::shared_ptr<Handle>& handle : handles_)
    handle->events.clear();
}

Routine Loop::run() {
  if (!is_alive()) co_return;
  if (rules_.timers_end_the_turn) co_await run_timers();

  do {
    ++turn_;
    time_.spend(costs::loop_turn);
    if (!rules_.timers_end_the_turn) co_await run_timers();
    co_await run_pending();
    enter(Phase::Idle); // Idle and prepare handles run no JavaScript.
    co_await poll();
    for (int drain = 0; drain < rules_.pending_drains_after_poll && !pending_.empty(); ++drain)
      co_await run_pending();
    co_await run_check();
    co_await run_closing();
    if (rules_.timers_end_the_turn) co_await run_timers();
  } while (is_alive());
}

bool Loop::is_alive() const {
  const auto holds = [](const auto& handle) { return handle->is_active && handle->is_referenced; };
  return check_is_referenced_ || requests_ > 0 || !pending_.empty() || !closing_.empty() ||
         std::ranges::any_of(timers_, &Timer::is_referenced) || std::ranges::any_of(handles_, holds);
}

bool Loop::awaits_only_a_timer() const {
  return timers_.size() <= 1 && !check_has_work_ && requests_ == 0 && pending_.empty() && closing_.empty() &&
         std::ranges::none_of(handles_, &Handle::is_active);
}

void Loop::enter(Phase phase) {
  recorder_.enter(phase, turn_);
}

const Instant& Loop::update_time() {
  cached_time_ = time_.loop_time();
  return cached_time_;
}

Instant Loop::reread_time(const Instant& event, const Instant& reading) {
  time_.wait_until(event);
  return clock_.whole_millisecond(time_.instant(), reading.usual());
}

Routine Loop::run_timers() {
  enter(Phase::Timers);
  if (timers_.empty()) co_return;
  update_time();

  if (rules_.restarted_timer_fires_at_once) {
    while (!timers_.empty() && is_due(*timers_.front())) {
      const std::shared_ptr<Timer> timer = timers_.front();
      stop(timer);
      co_yield timer->callback;
    }
    co_return;
  }

  std::vector<std::shared_ptr<Timer>> due;
  while (due.size() < timers_.size() && is_due(*timers_[due.size()]))
    due.push_back(timers_[due.size()]);
  for (const std::shared_ptr<Timer>& timer : due) {
    if (!timer->due) continue;
    stop(timer);
    co_yield timer->callback;
  }
}

bool Loop::is_due(const Timer& timer) {
  if (!timer.is_referenced || !awaits_only_a_timer()) {
    return clock_.has_happened(DecisionKind::TimerDue, *timer.due, cached_time_);
  }
  if (!Clock::usually_has_happened(timer.due->at, cached_time_)) return false;
  time_.wait_until(timer.due->at);
  return true;
}

void Loop::start(const std::shared_ptr<Timer>& timer, Contender due) {
  stop(timer);
  const auto fires_before = [&](const std::shared_ptr<Timer>& other) {
    const Contender rivals[] = {*other->due, due};
    return clock_.earliest(DecisionKind::TimerOrder, rivals) == 0;
  };
  const auto place = std::ranges::partition_point(timers_, fires_before);
  timer->due = std::move(due);
  timers_.insert(place, timer);
}

void Loop::stop(const std::shared_ptr<Timer>& timer) {
  if (!timer->due) return;
  timer->due.reset();
  timers_.erase(std::ranges::find(timers_, timer));
}

Routine Loop::run_pending() {
  enter(Phase::Pending);
  const std::vector<CallbackPtr> batch = std::exchange(pending_, {});
  for (const CallbackPtr& callback : batch)
    co_yield callback;
}

void Loop::defer(CallbackPtr callback) {
  pending_.push_back(std::move(callback));
}

Routine Loop::run_check() {
  enter(Phase::Check);
  if (check_) co_yield check_;
}

void Loop::set_check_work(bool has_work, bool is_referenced) {
  check_has_work_ = has_work;
  check_is_referenced_ = is_referenced;
}

// The list is a stack: the handle closed last is told first.
Routine Loop::run_closing() {
  enter(Phase::Close);
  const std::vector<CallbackPtr> batch = std::exchange(closing_, {});
  for (auto callback = batch.rbegin(); callback != batch.rend(); ++callback)
    co_yield *callback;
}

std::shared_ptr<Handle> Loop::open(HandleKind kind) {
  return handles_.emplace_back(std::make_shared<Handle>(kind));
}

void Loop::activate(const std::shared_ptr<Handle>& handle) {
  if (std::ranges::find(activated_, handle) == activated_.end()) activated_.push_back(handle);
}

void Loop::close(const std::shared_ptr<Handle>& handle, CallbackPtr closed) {
  handle->is_active = false;
  for (const Event& event : std::exchange(handle->events, {}))
    recorder_.cancel(event.callback->id, trace::silent);
  std::erase(handles_, handle);
  if (closed) closing_.push_back(std::move(closed));
}

void Loop::submit(Request request) {
  begin_request();
  pool_.submit(std::move(request), time_.instant(), finished_requests_);
}

} // namespace loopline::sim
