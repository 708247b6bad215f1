#include "node/handles/watcher.hpp"

#include "node/environment.hpp"

#include <utility>

namespace loopline::node {

using trace::Holder;
using trace::Place;

Task<void> NativeCallback::run(Environment& /*environment*/) {
  if (action_) co_await action_();
}

Watcher::Watcher(Environment& environment, sim::HandleKind kind, Value listener)
    : environment_(environment), handle_(environment.loop.open(kind)), listener_(environment.vm.root(listener)) {}

void Watcher::show(std::string_view label, std::string_view awaited, Holder holder, trace::Message message) {
  trace::Recorder& recorder = environment_.recorder;
  if (!recorder.recording()) return;
  holder_ = holder;
  origin_ = environment_.request_origin(*listener_, label);
  origin_.label = recorder.text(label);
  origin_.internal = true;
  origin_.holds = holder;
  chip_ = recorder.schedule(origin_, {.place = Place::System, .awaited = awaited}, {message});
  origin_.site = recorder.trace().callbacks[chip_].site;
  origin_.holds = Holder::None;
  origin_.from_call = false;
}

void Watcher::name_after(Value function) const {
  const trace::Origin named = environment_.origin(function, {});
  if (!named.internal) environment_.recorder.identify(chip_, named.label, false);
}

void Watcher::set_referenced(bool is_referenced) {
  is_referenced_ = is_referenced;
  update(environment_.time().instant());
}

void Watcher::set_state(bool is_active, bool is_referenced) {
  const bool did_hold = handle_->is_active && handle_->is_referenced;
  if (is_active && !handle_->is_active && handle_->kind != sim::HandleKind::Signal) environment_.loop.activate(handle_);
  handle_->is_active = is_active;
  handle_->is_referenced = is_referenced;
  const bool holds = is_active && is_referenced;
  if (holds != did_hold || !holds) environment_.recorder.hold(chip_, holds ? holder_ : Holder::None);
}

trace::CallbackId Watcher::announce(Place place, const trace::Note& note, std::string_view label) {
  trace::Recorder& recorder = environment_.recorder;
  if (!recorder.recording()) return 0;
  const host::Thread* const running = environment_.session.active_thread();
  trace::Origin origin = origin_;
  origin.label = recorder.text(label);
  recorder.switch_to(environment_.id);
  const trace::CallbackId id = recorder.schedule(origin, {place}, note);
  if (running != nullptr) recorder.switch_to(running->id);
  return id;
}

Task<void> Watcher::tell(trace::CallbackId id, Place lane, std::string_view event,
                         std::function<Result<Value>(VM& vm)> make_value) {
  const std::shared_ptr<Watcher> kept = shared_from_this();
  GuestCallback callback(environment_.vm, *listener_, lane, [&](VM& vm) -> Result<std::vector<Value>> {
    const Value value = make_value ? TRY(make_value(vm)) : Value();
    return std::vector<Value>{vm.string(event), value};
  });
  callback.id = id;
  co_await callback.run(environment_);
}

void Watcher::close(bool tells) {
  is_closed_ = true;
  environment_.recorder.cancel(chip_, tells ? trace::silent : trace::Note{parting});
  std::function<Task<void>()> action;
  if (tells) {
    const trace::CallbackId id = announce(Place::Close, {trace::Message::SocketCloses}, "socket close");
    action = [self = shared_from_this(), id] { return self->tell(id, Place::Close, "close"); };
  }
  environment_.loop.close(handle_, std::make_shared<NativeCallback>(std::move(action)));
  release();
}

} // namespace loopline::node
