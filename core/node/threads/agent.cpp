#include "node/threads/agent.hpp"

#include "js/vm/promise.hpp"
#include "node/environment.hpp"
#include "node/handles/watcher.hpp"
#include "node/runtime.hpp"
#include "node/threads/costs.hpp"

namespace loopline::node {

using trace::Message;
using trace::Place;

/// A promise of `Atomics.waitAsync`. V8 settles it in a task of its own, which keeps nothing alive.
class AsyncWait final : public Watcher {
public:
  AsyncWait(Environment& environment, Value resolve, double timeout)
      : Watcher(environment, sim::HandleKind::Wakeup, resolve) {
    show("Atomics.waitAsync", "Atomics.notify", trace::Holder::None, Message::WaitsAsync);
    parting = Message::Silent;
    handle_->is_active = true;
    handle_->is_referenced = false;
    if (const std::optional<sim::Instant> deadline = deadline_after(environment.time().instant(), timeout))
      settle_at(*deadline, 0, "timed-out");
  }

  void notify(const sim::Instant& now) {
    handle_->events.clear();
    settle_at(now, announce(Place::Poll, {Message::WaitNotified}, "resolve"), "ok");
  }

  void release() override {
    std::erase_if(environment_.runtime->waiters, [this](const Waiter& waiter) { return waiter.promise == this; });
  }

private:
  void update(const sim::Instant& /*now*/) override {}

  void settle_at(const sim::Instant& at, trace::CallbackId id, std::string_view result) {
    auto callback = std::make_shared<NativeCallback>([this, id, result] { return settle(id, result); });
    callback->id = id;
    handle_->post(at, std::move(callback));
  }

  Task<void> settle(trace::CallbackId id, std::string_view result) {
    const std::shared_ptr<Watcher> kept = shared_from_this();
    environment_.watchers->remove(*this);
    close(false);
    co_await tell(id != 0 ? id : announce(Place::Poll, {Message::WaitExpires}, "resolve"), Place::Poll, result);
  }
};

namespace {

Task<Value> block_at(Environment& environment, js::WaitAddress address, double timeout) {
  Waiters& waiters = environment.runtime->waiters;
  waiters.push_back({std::move(address), &environment, nullptr});
  environment.recorder.note({Message::Waits});
  const sim::Duration began = environment.time().now();
  co_await environment.activity.block(timeout);

  const auto is_own = [&](const Waiter& waiter) { return waiter.thread == &environment && waiter.promise == nullptr; };
  const bool has_timed_out = std::erase_if(waiters, is_own) > 0;
  environment.recorder.note({has_timed_out ? Message::WaitTimesOut : Message::WaitEnds,
                             sim::in_milliseconds(environment.time().now() - began)});
  co_return environment.vm.string(has_timed_out ? "timed-out" : "ok");
}

class NodeAgent final : public js::Agent {
public:
  Result<Value> wait(VM& vm, const js::WaitAddress& address, double timeout) override {
    return vm.tail_task(block_at(Environment::of(vm), address, timeout));
  }

  Result<Value> wait_async(VM& vm, const js::WaitAddress& address, double timeout) override {
    Environment& environment = Environment::of(vm);
    Waiters& waiters = environment.runtime->waiters;
    if (waiters.size() >= Ports::limit) return environment.end_run({host::Ending::Kind::Limit, "ports"});
    js::PromiseCapability capability{js::Promise::create(vm)};
    capability.ensure_functions(vm);
    const auto promise = std::make_shared<AsyncWait>(environment, capability.resolve_function, timeout);
    environment.watchers->add(promise);
    waiters.push_back({address, &environment, promise.get()});
    return capability.promise;
  }

  Result<std::uint32_t> notify(VM& vm, const js::WaitAddress& address, double count) override {
    Environment& environment = Environment::of(vm);
    Waiters woken;
    std::erase_if(environment.runtime->waiters, [&](const Waiter& waiter) {
      const bool wakes = waiter.address == address && static_cast<double>(woken.size()) < count;
      if (wakes) woken.push_back(waiter);
      return wakes;
    });
    if (woken.empty()) return 0;

    environment.recorder.note({Message::Notifies, static_cast<double>(woken.size())});
    environment.time().spend(sim::costs::post);
    for (const Waiter& waiter : woken) {
      if (waiter.promise != nullptr)
        waiter.promise->notify(environment.time().instant());
      else
        waiter.thread->activity.wake(environment.time().instant());
    }
    return static_cast<std::uint32_t>(woken.size());
  }
};

} // namespace

void install_agent(Environment& environment) {
  js::install_agent(environment.vm, environment.vm.make<NodeAgent>());
}

} // namespace loopline::node
