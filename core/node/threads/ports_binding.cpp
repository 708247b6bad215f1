// binding('ports'): ports by their number in the run, and the handles that watch them.
#include "host/preview.hpp"
#include "node/bindings.hpp"
#include "node/runtime.hpp"
#include "node/threads/arguments.hpp"
#include "node/threads/costs.hpp"
#include "node/threads/port_watcher.hpp"

namespace loopline::node {

namespace {

using trace::Message;

/// What the host's own part of a message costs, in units of work.
constexpr std::int64_t post_work = 300;

/// create(): the first of two ports. create(name): a member of a broadcast.
Result<Value> create(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  Ports& ports = environment.runtime->ports;
  if (ports.count() + 2 > Ports::limit) return environment.end_run({host::Ending::Kind::Limit, "ports"});
  return Value::integer(arguments[0].is_string() ? ports.join(environment.id, text_of(arguments[0]))
                                                 : ports.pair(environment.id));
}

/// watch(port, listener, kind): gives a handle. `kind` is "port", "channel" for IPC, or "hidden" for Node's own.
Result<Value> watch(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const std::string kind = text_of(arguments[2]);
  // Node's own wake-up is older than every port, and so is served before them.
  environment.thread_news();
  const auto watcher = std::make_shared<PortWatcher>(
      environment, kind == "channel" ? sim::HandleKind::Descriptor : sim::HandleKind::Wakeup, integer_of(arguments[0]),
      arguments[1]);
  watcher->resource = kind == "channel" ? "PipeWrap" : "MessagePort";
  watcher->is_public = kind != "hidden";
  return Value::integer(environment.watchers->add(watcher));
}

/// show(handle, label, step): puts it among the things that the thread waits for.
Result<Value> show(VM& /*vm*/, PortWatcher& watcher, const Arguments& arguments) {
  watcher.show(text_of(arguments[1]), {}, trace::Holder::Port, trace::message_named(text_of(arguments[2])));
  return Value();
}

/// post(handle, text, buffers, ports, step, value, label): gives whether the port leads anywhere.
/// The chip is named `label`, or else after `value`.
Result<Value> post(VM& vm, PortWatcher& watcher, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  Ports& ports = environment.runtime->ports;
  environment.spend(sim::costs::first_post, sim::costs::post);
  Parcel parcel{.at = environment.time().instant(), .text = text_of(arguments[1]), .sender = &environment};
  for (const Value value : elements_of(arguments[2])) {
    auto* const buffer = value.as<js::ArrayBuffer>();
    if (buffer == nullptr || buffer->is_detached()) return vm.type_error("A buffer was detached while it was cloned");
    parcel.blocks.push_back(buffer->is_shared() ? buffer->block() : buffer->detach());
  }
  for (const Value value : elements_of(arguments[3]))
    parcel.ports.push_back(integer_of(value));

  if (environment.recorder.recording() && arguments[4].is_string()) {
    parcel.message = trace::message_named(text_of(arguments[4]));
    parcel.origin = environment.origin({}, "postMessage");
    parcel.origin.internal = true;
    parcel.origin.label =
        environment.recorder.text(arguments[6].is_string() ? text_of(arguments[6]) : host::preview(vm, arguments[5]));
  }
  const bool is_visible = parcel.message == Message::MessagePosted;
  const bool has_arrived = ports.post(watcher.port, std::move(parcel));
  if (!has_arrived && is_visible) environment.recorder.note({Message::MessageLost});
  environment.runtime->limit_memory(environment);
  if (ports.bytes() > js::VMOptions().memory_limit) return vm.stop({.reason = js::Stop::Reason::Memory});
  TRY(environment.charge_untimed(post_work));
  return Value::boolean(has_arrived);
}

Result<Value> set_receiving(VM& /*vm*/, PortWatcher& watcher, const Arguments& arguments) {
  watcher.set_receiving(js::to_boolean(arguments[1]));
  return Value();
}

/// receive(handle, step)
Result<Value> receive(VM& /*vm*/, PortWatcher& watcher, const Arguments& arguments) {
  return watcher.receive({trace::message_named(text_of(arguments[1]))});
}

Task<Value> drain_all(PortWatcher& watcher) {
  co_await watcher.drain();
  co_return Value();
}

Result<Value> drain(VM& vm, PortWatcher& watcher, const Arguments& /*arguments*/) {
  return vm.tail_task(drain_all(watcher));
}

/// close(handle, isMoving): gives the port.
Result<Value> close(VM& /*vm*/, PortWatcher& watcher, const Arguments& arguments) {
  const PortId port = watcher.port;
  watcher.shut(js::to_boolean(arguments[1]));
  return Value::integer(port);
}

constexpr js::Member members[] = {
    js::method("create", 1, create),
    js::method("watch", 3, watch),
    js::method("show", 3, with_handle<PortWatcher, show>),
    js::method("post", 7, with_handle<PortWatcher, post>),
    js::method("setReceiving", 2, with_handle<PortWatcher, set_receiving>),
    js::method("receive", 2, with_handle<PortWatcher, receive>),
    js::method("drain", 1, with_handle<PortWatcher, drain>),
    js::method("close", 2, with_handle<PortWatcher, close>),
};

} // namespace

constinit const js::Builtin ports_binding = {.members = members};

} // namespace loopline::node
