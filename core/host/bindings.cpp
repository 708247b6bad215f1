#include "host/bindings.hpp"

#include "host/thread.hpp"
#include "host/tracer.hpp"
#include "js/vm/operations.hpp"

namespace loopline::host {
namespace {

/// refuse(name, nearest?)
js::Result<js::Value> refuse(js::VM& vm, const js::Arguments& arguments) {
  const std::string name = TRY(js::to_text(vm, arguments[0]));
  return vm.refuse(name, arguments[1].is_string() ? arguments[1].as_string()->utf8() : "");
}

js::Result<js::Value> random(js::VM& vm, const js::Arguments& /*arguments*/) {
  return js::Value::number(vm.host.random());
}

js::Result<js::Value> system_pick(js::VM& vm, const js::Arguments& /*arguments*/) {
  return js::Value::number(Thread::of(vm).session.system_pick());
}

/// gauge(key, label, level, limit, isStep) shows a stream's buffer, and gauge(key) takes it away.
js::Result<js::Value> gauge(js::VM& vm, const js::Arguments& arguments) {
  Thread& thread = Thread::of(vm);
  if (!thread.recorder.recording() || !arguments[0].is_int()) return js::Value();
  const std::int32_t key = arguments[0].as_int();
  if (arguments[1].is_string() && arguments[2].is_number() && arguments[3].is_number()) {
    const trace::CallbackId id = thread.tracer()->gauge(key, arguments[1].as_string()->utf8());
    thread.recorder.set_gauge(id, arguments[2].as_number(), arguments[3].as_number(),
                              js::to_boolean(arguments[4]) ? trace::Note{} : trace::silent);
  } else {
    thread.recorder.cancel(thread.tracer()->gauge(key, {}), trace::silent);
  }
  return js::Value();
}

constexpr js::Member host_members[] = {
    js::method("refuse", 2, refuse),
    js::method("random", 0, random),
    js::method("systemPick", 0, system_pick),
    js::method("gauge", 5, gauge),
};
constinit const js::Builtin host_binding = {.members = host_members};

constexpr std::pair<std::string_view, const js::Builtin*> bindings[] = {
    {"console", &console_binding},
    {"encoding", &encoding_binding},
    {"host", &host_binding},
    {"inspect", &inspect_binding},
};

} // namespace

const js::Builtin* shared_binding(std::string_view name) {
  for (const auto& [known, binding] : bindings)
    if (known == name) return binding;
  return nullptr;
}

} // namespace loopline::host
