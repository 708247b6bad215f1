#include "browser/idle.hpp"

#include "browser/costs.hpp"
#include "browser/window.hpp"

#include <algorithm>
#include <utility>

namespace loopline::browser {

std::int32_t IdleCallbacks::request(js::Value callback, std::uint32_t timeout) {
  const std::int32_t handle = ++last_handle_;
  const trace::Origin origin = window_.origin(callback, "requestIdleCallback");
  Request& request =
      requests_[handle] = {window_.vm.root(callback), window_.recorder.schedule(origin, {trace::Place::Idle})};

  // Chromium usually begins an idle period just after a frame.
  sim::ThreadClock& time = window_.time();
  const sim::Cost wait{.usual = window_.rendering.time_to_frame() + sim::microsecond, .most = costs::idle_period};
  if (!next_period_) next_period_ = time.clock().after(time.instant(), wait);
  request.when_idle = window_.loop.queue_at(*next_period_, {.source = Source::Idle,
                                                            .id = request.id,
                                                            .steps = [this, handle] { return invoke(handle, false); },
                                                            .on_ready = [](PageTask& /*task*/) {}});
  if (timeout > 0) {
    request.when_late =
        window_.loop.queue_at(time.instant() + (timeout * sim::millisecond),
                              {Source::Timer, request.id, [this, handle] { return invoke(handle, true); }});
  }
  return handle;
}

void IdleCallbacks::cancel(std::int32_t handle) {
  if (const std::optional<Request> request = take(handle)) window_.recorder.cancel(request->id);
  if (requests_.empty()) next_period_.reset();
}

std::optional<IdleCallbacks::Request> IdleCallbacks::take(std::int32_t handle) {
  const auto request = requests_.extract(handle);
  if (!request) return std::nullopt;
  window_.loop.cancel(request.mapped().when_idle);
  window_.loop.cancel(request.mapped().when_late);
  return request.mapped();
}

js::Task<void> IdleCallbacks::invoke(std::int32_t handle, bool has_timed_out) {
  const std::optional<Request> request = take(handle);
  if (!request) co_return;
  if (!has_timed_out || requests_.empty()) next_period_.reset();

  // The period ends when anything else is due.
  const sim::Duration now = window_.time().now();
  const sim::Duration longest = now + (has_timed_out ? 0 : costs::idle_period);
  const sim::Duration end = std::min(window_.loop.next_due().value_or(longest), longest);
  const js::Value deadline =
      co_await window_.vm.call(co_await window_.library_export("browser/idle-deadline", "createIdleDeadline"), {},
                               {js::Value::number(sim::in_milliseconds(end)), js::Value::boolean(has_timed_out)});
  const trace::Place lane = has_timed_out ? trace::Place::Tasks : trace::Place::Idle;
  co_await window_.run_callback({request->id, lane}, *request->callback, deadline);
}

} // namespace loopline::browser
