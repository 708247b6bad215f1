#include "node/checkpoint.hpp"

#include "node/environment.hpp"

#include <utility>

namespace loopline::node {

Checkpoint::Checkpoint(Environment& environment)
    : js::RootSource(environment.vm.heap), rejections(environment), environment_(environment) {}

void Checkpoint::next_tick(Value callback, std::span<const Value> arguments) {
  if (environment_.lifecycle.is_exiting()) return;
  environment_.spend(sim::costs::first_tick, sim::costs::tick);
  environment_.vm.heap.account(sizeof(DeferredCall));
  ticks_.emplace_back(environment_.vm, callback, arguments).id =
      environment_.recorder.schedule(environment_.origin(callback, "process.nextTick"), {trace::Place::NextTick});
}

bool Checkpoint::has_work() const {
  return !ticks_.empty() || environment_.has_microtasks() || rejections.has_news();
}

Task<void> Checkpoint::run() {
  was_skipped = false;
  do {
    while (!ticks_.empty()) {
      running_ = std::move(ticks_.front());
      ticks_.pop_front();
      co_await environment_.call(running_, {running_.id, trace::Place::NextTick});
    }
    environment_.vm.context = {};
    co_await drain_microtasks();
    if (ticks_.empty() && rejections.has_news()) co_await rejections.report();
  } while (has_work());
}

Task<void> Checkpoint::drain_microtasks() {
  while (environment_.has_microtasks())
    co_await environment_.guard(environment_.drain_microtasks());
}

void Checkpoint::scan(js::Marker& marker) {
  for (const DeferredCall& tick : ticks_)
    tick.scan(marker);
  marker.count(ticks_.size() * sizeof(DeferredCall));
  running_.scan(marker);
}

} // namespace loopline::node
