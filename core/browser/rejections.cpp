#include "browser/rejections.hpp"

#include "browser/window.hpp"

#include <utility>

namespace loopline::browser {
namespace {

bool is_handled(js::Value promise) {
  return promise.as<js::Promise>()->is_handled;
}

} // namespace

Rejections::Rejections(Window& window)
    : window_(window), about_to_be_notified_(window.vm.heap, {}),
      reported_(window.vm.heap, window.vm.make<js::Symbol>(nullptr, js::Symbol::Kind::Private)) {}

void Rejections::add(js::Promise* promise) {
  (*about_to_be_notified_).emplace_back(promise);
}

void Rejections::withdraw(js::Promise* promise) {
  std::vector<js::Value>& pending = *about_to_be_notified_;
  if (!pending.empty() && pending.back() == js::Value(promise)) pending.pop_back();
  if (promise->peek(*reported_).is_hole()) return;
  window_.queue_own_task(Source::Dom, "rejectionhandled",
                         [this, kept = window_.vm.root(promise)] { return fire("reportHandled", kept); });
}

void Rejections::notify_about_rejected_promises() {
  std::erase_if(*about_to_be_notified_, is_handled);
  if ((*about_to_be_notified_).empty()) return;
  const Promises batch = window_.vm.root(std::exchange(*about_to_be_notified_, {}));
  window_.queue_own_task(Source::Dom, "unhandledrejection", [this, batch] { return report_unhandled(batch); });
}

js::Task<void> Rejections::report_unhandled(Promises batch) {
  for (const js::Value value : *batch) {
    auto* const promise = value.as<js::Promise>();
    if (promise->is_handled) continue;
    window_.note_error(trace::Message::UnhandledRejection, promise->result());
    // Unlike the standard, Chromium also announces a handler that a listener of this very event adds.
    promise->put(window_.vm, *reported_, js::Value::boolean(true));
    co_await fire("reportRejection", window_.vm.root(promise));
  }
}

js::Task<void> Rejections::fire(std::string_view hook, js::Root<js::Promise*> promise) {
  const js::Value function = co_await window_.library_export("browser/errors", hook);
  co_await js::invoke(function, {}, {*promise, promise->result()});
}

} // namespace loopline::browser
