// https://html.spec.whatwg.org/multipage/webappapis.html#unhandled-promise-rejections
#pragma once

#include "js/vm/promise.hpp"

namespace loopline::browser {

class Window;

/// Promises that were rejected with no handler. They are reported from a task, so a handler has until then.
class Rejections {
public:
  explicit Rejections(Window& window);

  /// `promise` was rejected with no handler.
  void add(js::Promise* promise);
  /// Such a promise has been given one.
  void withdraw(js::Promise* promise);
  /// Ends a microtask checkpoint, by queueing a task for the promises that still have none.
  void notify_about_rejected_promises();

private:
  using Promises = js::Root<std::vector<js::Value>>;

  js::Task<void> report_unhandled(Promises batch);
  js::Task<void> fire(std::string_view hook, js::Root<js::Promise*> promise);

  Window& window_;
  Promises about_to_be_notified_;
  /// The hidden property of a promise that has been reported.
  js::Root<js::Symbol*> reported_;
};

} // namespace loopline::browser
