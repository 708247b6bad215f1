// Frames. https://html.spec.whatwg.org/multipage/webappapis.html#update-the-rendering
#pragma once

#include "browser/event_loop.hpp"

namespace loopline::browser {

class Rendering {
public:
  explicit Rendering(Window& window) : window_(window) {}

  /// `requestAnimationFrame`. Returns the callback's handle.
  std::int32_t request(js::Value callback);
  void cancel(std::int32_t handle);

  /// From now on the document is what the guest function `snapshot` returns. It is painted at once.
  js::Result<void> attach(js::Value snapshot);
  /// The document has changed, which shows with the next frame.
  void invalidate();
  /// Paints a frame that has no callbacks, if it comes by `horizon` or the page has nothing more to do.
  /// The program cannot tell when that is, so it is not a choice.
  js::Result<void> paint_if_due(std::optional<sim::Duration> horizon);

  /// How long it usually is until the screen refreshes.
  [[nodiscard]] sim::Duration time_to_frame() const;
  /// The visitor has done something, and Chromium answers with a frame as soon as it can.
  void hurry();
  /// Whether a frame that is due goes ahead of older tasks.
  [[nodiscard]] bool is_urgent() const;

private:
  struct Request {
    js::Root<js::Value> callback;
    trace::CallbackId id = 0;
  };

  void schedule_frame(sim::Duration usual_wait);
  js::Task<void> update_the_rendering();
  js::Result<void> paint(const trace::Note& note);

  Window& window_;
  std::map<std::int32_t, Request> requests_;
  std::int32_t last_handle_ = 0;
  Ticket frame_ = 0;
  std::optional<sim::Instant> frame_due_;
  /// When the frame in progress was due.
  std::optional<sim::Instant> current_frame_;
  /// From when on frames are urgent.
  sim::Duration urgent_from_ = 0;
  js::Root<js::Value> snapshot_;
  /// When the changes to the document will show, if there are any.
  std::optional<sim::Duration> paint_due_;
};

} // namespace loopline::browser
