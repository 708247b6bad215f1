// https://w3c.github.io/requestidlecallback/
#pragma once

#include "browser/event_loop.hpp"

namespace loopline::browser {

class IdleCallbacks {
public:
  explicit IdleCallbacks(Window& window) : window_(window) {}

  /// `requestIdleCallback`, with a timeout in milliseconds unless that is 0. Returns the callback's handle.
  std::int32_t request(js::Value callback, std::uint32_t timeout);
  void cancel(std::int32_t handle);

private:
  struct Request {
    js::Root<js::Value> callback;
    trace::CallbackId id = 0;
    Ticket when_idle = 0;
    Ticket when_late = 0;
  };

  std::optional<Request> take(std::int32_t handle);
  js::Task<void> invoke(std::int32_t handle, bool has_timed_out);

  Window& window_;
  std::map<std::int32_t, Request> requests_;
  std::int32_t last_handle_ = 0;
  /// When the idle period that new requests wait for can begin.
  std::optional<sim::Instant> next_period_;
};

} // namespace loopline::browser
