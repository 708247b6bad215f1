#include "node/timers/immediates.hpp"

#include "node/environment.hpp"

#include <utility>

namespace loopline::node {

namespace {

using trace::Holder;
using trace::Message;

struct CheckPhase final : LoopCallback {
  Task<void> run(Environment& environment) override { return environment.immediates->run_phase(); }
};

} // namespace

void Immediate::scan(js::Marker& marker) {
  Object::scan(marker);
  call.scan(marker);
}

Immediates::Immediates(Environment& environment) : js::RootSource(environment.vm.heap), environment_(environment) {
  environment.loop.set_check(std::make_shared<CheckPhase>());
}

Immediate* Immediates::add(Value callback, std::span<const Value> arguments) {
  VM& vm = environment_.vm;
  environment_.spend(sim::costs::first_immediate, sim::costs::immediate);
  auto* immediate = vm.make<Immediate>(vm, vm.intrinsic(immediate_prototype));
  immediate->call = {vm, callback, arguments};
  trace::Origin origin = environment_.origin(callback, "setImmediate");
  origin.holds = Holder::Immediate;
  immediate->call.id = environment_.recorder.schedule(origin, {trace::Place::Check});

  queue_.push_back(immediate);
  ++live_;
  ++referenced_;
  tell_loop();
  return immediate;
}

void Immediates::clear(Immediate& immediate) {
  if (immediate.is_destroyed) return;
  environment_.recorder.cancel(immediate.call.id);
  destroy(immediate);
  immediate.call = {};
}

void Immediates::set_referenced(Immediate& immediate, bool is_referenced) {
  if (immediate.is_destroyed || std::exchange(immediate.is_referenced, is_referenced) == is_referenced) return;
  referenced_ = is_referenced ? referenced_ + 1 : referenced_ - 1;
  environment_.recorder.hold(immediate.call.id, is_referenced ? Holder::Immediate : Holder::None,
                             {is_referenced ? Message::Ref : Message::Unref});
  tell_loop();
}

void Immediates::destroy(Immediate& immediate) {
  immediate.is_destroyed = true;
  --live_;
  if (std::exchange(immediate.is_referenced, false)) --referenced_;
  tell_loop();
}

void Immediates::tell_loop() {
  environment_.loop.set_check_work(live_ > 0, referenced_ > 0);
}

Task<void> Immediates::run_phase() {
  if (environment_.profile.checkpoint_before_immediates && environment_.checkpoint.has_work()) {
    co_await environment_.guard(environment_.checkpoint.run());
  }
  if (live_ == 0) {
    queue_.clear();
    co_return;
  }
  do {
    co_await environment_.enter_javascript(run_batch());
    if (batch_goes_on()) is_unfinished_ = true;
  } while (is_unfinished_);
}

// The queue is detached first, so what the batch adds waits for the next turn. Only a throw in the batch's last
// immediate leaves it unfinished and empty, and then the new queue is taken at once.
Task<void> Immediates::run_batch() {
  const RuntimeProfile& profile = environment_.profile;
  if (!batch_goes_on()) batch_ = std::exchange(queue_, {});
  if (profile.throwing_last_immediate_extends_phase) is_unfinished_ = true;

  for (bool is_first = true; batch_goes_on(); is_first = false) {
    if (!is_first && profile.checkpoint_inside_batch && environment_.checkpoint.has_work()) {
      co_await environment_.checkpoint.run();
      if (!batch_goes_on()) break;
    }
    const js::Root<Immediate*> immediate = environment_.vm.root(batch_.front());
    batch_.pop_front();
    destroy(**immediate);
    environment_.time().spend(sim::costs::callback);
    co_await environment_.call(immediate->call, environment_.dispatch_of(immediate->call.id, trace::Place::Check),
                               *immediate);
    immediate->call = {};
  }
  is_unfinished_ = false;
}

bool Immediates::batch_goes_on() {
  while (!batch_.empty() && batch_.front()->is_destroyed)
    batch_.pop_front();
  return !batch_.empty();
}

void Immediates::scan(js::Marker& marker) {
  for (Immediate* immediate : queue_)
    marker.mark(immediate);
  for (Immediate* immediate : batch_)
    marker.mark(immediate);
}

} // namespace loopline::node
