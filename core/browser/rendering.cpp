#include "browser/rendering.hpp"

#include "browser/costs.hpp"
#include "browser/window.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>
#include <utility>

namespace loopline::browser {

sim::Duration Rendering::time_to_frame() const {
  return costs::frame - (window_.time().now() % costs::frame);
}

std::int32_t Rendering::request(js::Value callback) {
  const trace::Origin origin = window_.origin(callback, "requestAnimationFrame");
  requests_[++last_handle_] = {window_.vm.root(callback), window_.recorder.schedule(origin, {trace::Place::Render})};
  if (frame_ == 0) schedule_frame(time_to_frame());
  return last_handle_;
}

void Rendering::cancel(std::int32_t handle) {
  if (const auto request = requests_.extract(handle)) window_.recorder.cancel(request.mapped().id);
  if (requests_.empty()) window_.loop.cancel(std::exchange(frame_, 0));
}

// A program cannot know where the screen is in its cycle, unless it asks from inside a frame.
void Rendering::schedule_frame(sim::Duration usual_wait) {
  sim::ThreadClock& time = window_.time();
  frame_due_ = time.clock().after(time.instant(), {.usual = usual_wait, .most = costs::frame});
  if (current_frame_) frame_due_ = time.clock().later(*frame_due_, *current_frame_ + costs::frame);
  frame_ = window_.loop.queue_at(*frame_due_, {.source = Source::Rendering,
                                               .id = requests_.begin()->second.id,
                                               .steps = [this] { return update_the_rendering(); },
                                               .on_ready = [](PageTask& /*task*/) {}});
}

bool Rendering::is_urgent() const {
  return window_.time().now() >= urgent_from_;
}

void Rendering::hurry() {
  urgent_from_ = 0;
  if (paint_due_) paint_due_ = window_.time().now();
  if (frame_ == 0) return;
  window_.loop.cancel(frame_);
  schedule_frame(0);
}

js::Task<void> Rendering::update_the_rendering() {
  frame_ = 0;
  current_frame_ = std::exchange(frame_due_, std::nullopt);
  const js::Value timestamp = js::Value::number(window_.performance_now());

  // Callbacks that are requested from here on belong to the next frame.
  const std::int32_t last = last_handle_;
  while (!requests_.empty() && requests_.begin()->first <= last) {
    const Request request = requests_.extract(requests_.begin()).mapped();
    co_await window_.run_callback({request.id, trace::Place::Render}, *request.callback, timestamp);
  }
  current_frame_.reset();
  urgent_from_ = window_.time().now() + costs::frame_starvation;
  if (paint_due_) co_await paint({});
}

js::Result<void> Rendering::attach(js::Value snapshot) {
  snapshot_ = window_.vm.root(snapshot);
  return paint(trace::silent);
}

void Rendering::invalidate() {
  if (!paint_due_) paint_due_ = window_.time().now() + time_to_frame();
}

js::Result<void> Rendering::paint_if_due(std::optional<sim::Duration> horizon) {
  if (!paint_due_ || frame_ != 0 || (horizon && *horizon < *paint_due_)) return {};
  window_.recorder.set_time(sim::in_milliseconds(std::max(window_.time().now(), *paint_due_)));
  window_.recorder.enter(trace::Phase::Render, window_.loop.turn());
  return paint({});
}

// The snapshot is also taken when nothing is recorded, so that tracing does not change the clock.
js::Result<void> Rendering::paint(const trace::Note& note) {
  paint_due_.reset();
  const js::Value snapshot = TRY(window_.vm.call(*snapshot_, {}));
  const std::string text = TRY(js::to_text(window_.vm, snapshot));
  window_.recorder.paint(text, note);
  // The trace keeps every snapshot, so the budget has to bound their size.
  constexpr std::int64_t work_a_byte = 8;
  return window_.charge_untimed(static_cast<std::int64_t>(text.size()) * work_a_byte);
}

} // namespace loopline::browser
