#include "node/rejections.hpp"

#include "node/environment.hpp"
#include "node/fatal_error.hpp"

#include <algorithm>
#include <utility>

namespace loopline::node {

namespace {

constexpr std::string_view warnings = "internal/process/warnings";

} // namespace

Rejections::Rejections(Environment& environment)
    : js::RootSource(environment.vm.heap), environment_(environment),
      reported_(environment.vm.make<js::Symbol>(nullptr, js::Symbol::Kind::Private)) {}

void Rejections::add(js::Promise* promise) {
  unhandled_.push_back({promise, ++count_});
}

// Most promises get their handler at once. Any other that is handled in time is passed over by `report`.
void Rejections::withdraw(js::Promise* promise) {
  if (!unhandled_.empty() && unhandled_.back().promise == promise) unhandled_.pop_back();
  if (const Value number = promise->peek(reported_); number.is_int())
    handled_late_.push_back({promise, number.as_int()});
}

Task<void> Rejections::report() {
  VM& vm = environment_.vm;
  while (!handled_late_.empty()) {
    const js::Root<Value> promise = vm.root(Value(handled_late_.front().promise));
    const Value number = Value::integer(handled_late_.front().number);
    handled_late_.pop_front();
    if (co_await environment_.lifecycle.emit("rejectionHandled", {*promise})) continue;
    co_await call_library(vm, warnings, "warnOfLateHandler", {number});
  }

  // Later releases take the batch out of the queue first, and so lose the rest of it if a listener throws.
  const bool is_detached = environment_.profile.reports_rejection_handled_in_batch;
  std::erase_if(unhandled_, [](const Rejection& rejection) { return rejection.promise->is_handled; });
  if (is_detached) batch_ = std::exchange(unhandled_, {});
  std::deque<Rejection>& batch = is_detached ? batch_ : unhandled_;
  for (std::size_t left = batch.size(); left > 0 && !batch.empty(); --left) {
    const Rejection rejection = batch.front();
    batch.pop_front();
    if (is_detached || !rejection.promise->is_handled) co_await report_unhandled(rejection);
  }
}

Task<void> Rejections::report_unhandled(Rejection rejection) {
  VM& vm = environment_.vm;
  const js::Root<js::Promise*> promise = vm.root(rejection.promise);
  const Value number = Value::integer(rejection.number);
  promise->put(vm, reported_, number);
  if (environment_.recorder.recording()) {
    environment_.recorder.note({trace::Message::UnhandledRejection, 0, summarize_error(vm, promise->result())});
  }

  vm.context = promise->context;
  if (!co_await environment_.lifecycle.emit("unhandledRejection", {promise->result(), *promise})) {
    if (environment_.profile.unhandled_rejection_is_fatal) {
      const Value error = co_await call_library(vm, "internal/process/errors", "rejectionError", {promise->result()});
      co_await environment_.lifecycle.raise(error, Lifecycle::Origin::Rejection);
    } else {
      co_await call_library(vm, warnings, "warnOfRejection", {promise->result(), number});
    }
  }
  vm.context = {};
}

void Rejections::scan(js::Marker& marker) {
  for (const std::deque<Rejection>* queue : {&unhandled_, &batch_, &handled_late_}) {
    for (const Rejection& rejection : *queue)
      marker.mark(rejection.promise);
  }
  marker.mark(reported_);
}

} // namespace loopline::node
