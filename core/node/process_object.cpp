// `process`. https://nodejs.org/api/process.html
// What the commonest programs use is here; the rest is in lib/internal/process.
#include "js/builtins/intrinsics.hpp"
#include "js/vm/bigint.hpp"
#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/handles/watcher.hpp"
#include "node/modules/commonjs.hpp"
#include "node/surface.hpp"
#include "node/timers/immediates.hpp"
#include "node/timers/timers.hpp"

namespace loopline::node {

namespace {

constexpr std::string_view members_library = "internal/process/members";
constexpr sim::Duration second = 1000 * sim::millisecond;
/// How long Node takes to start, which its clocks include.
constexpr sim::Duration start_up = 25 * sim::millisecond;

constexpr char is_emitter_slot = 0;
constexpr char variables_slot = 0;

/// The time since the thread started, for a program that reads a fine clock.
sim::Duration read_uptime(VM& vm) {
  Environment& environment = Environment::of(vm);
  return environment.read_clock(1) - environment.started_at + start_up;
}

Result<Value> next_tick(VM& vm, const Arguments& arguments) {
  TRY(validate_callback(vm, arguments[0]));
  Environment::of(vm).checkpoint.next_tick(arguments[0], arguments.from(1));
  return Value();
}

Result<Value> get_exit_code(VM& vm, const Arguments& /*arguments*/) {
  const std::optional<int> code = Environment::of(vm).lifecycle.exit_code;
  return code ? Value::integer(*code) : Value();
}

Result<Value> set_exit_code(VM& vm, const Arguments& arguments) {
  std::optional<int> code;
  if (arguments[0].is_int()) {
    code = arguments[0].as_int();
  } else if (!arguments[0].is_nullish()) {
    code = TRY(js::to_int32(vm, TRY(call_library(vm, "internal/process/errors", "toExitCode", {arguments[0]}))));
  }
  Environment::of(vm).lifecycle.exit_code = code;
  return Value();
}

Task<Value> exit(VM& vm, Arguments arguments) {
  if (arguments.size() > 0) co_await set_exit_code(vm, arguments);
  co_await Environment::of(vm).lifecycle.exit();
  co_return Value();
}

Result<Value> really_exit(VM& vm, const Arguments& arguments) {
  return Environment::of(vm).lifecycle.terminate(TRY(js::to_int32(vm, arguments[0])), trace::Message::ExitCalled);
}

Result<Value> is_exiting(VM& vm, const Arguments& /*arguments*/) {
  return Value::boolean(Environment::of(vm).lifecycle.is_exiting());
}

Result<Value> uptime(VM& vm, const Arguments& /*arguments*/) {
  return Value::number(static_cast<double>(read_uptime(vm)) / second);
}

Result<Value> hrtime(VM& vm, const Arguments& arguments) {
  sim::Duration time = Environment::of(vm).read_clock(1) + start_up;
  if (!arguments[0].is_undefined()) {
    TRY(call_library(vm, "internal/validators", "validateArray", {arguments[0], vm.string("time")}));
    time -= TRY(js::to_int32(vm, TRY(js::get(vm, arguments[0], "0")))) * second;
    time -= TRY(js::to_int32(vm, TRY(js::get(vm, arguments[0], "1"))));
  }
  const sim::Duration nanoseconds = ((time % second) + second) % second;
  const sim::Duration seconds = (time - nanoseconds) / second;
  return vm.array({Value::number(static_cast<double>(seconds)), Value::number(static_cast<double>(nanoseconds))});
}

Result<Value> hrtime_bigint(VM& vm, const Arguments& /*arguments*/) {
  return js::bigint_from_int64(vm, Environment::of(vm).read_clock(1) + start_up);
}

constexpr js::Member hrtime_members[] = {listed(js::method("bigint", 0, hrtime_bigint))};
constinit const js::Builtin hrtime_function = {
    .prototype = &js::function_prototype, .members = hrtime_members, .function = hrtime, .name = "hrtime", .length = 1};

Result<Value> cwd(VM& vm, const Arguments& /*arguments*/) {
  return vm.string(Environment::of(vm).process->cwd);
}

Result<Value> active_resources(VM& vm, const Arguments& /*arguments*/) {
  const Environment& environment = Environment::of(vm);
  std::vector<Value> names;
  for (const auto& [number, watcher] : environment.watchers->open) {
    if (!watcher->resource_name().empty()) names.emplace_back(vm.string(watcher->resource_name()));
  }
  names.insert(names.end(), environment.timers->referenced_count(), vm.string("Timeout"));
  names.insert(names.end(), environment.immediates->referenced_count(), vm.string("Immediate"));
  return call_library(vm, "internal/requests", "withRequests", {vm.array(names)});
}

Result<Value> make_argv(VM& vm, const js::Member& /*member*/) {
  const Launch& launch = Environment::of(vm).launch;
  js::Array* list = vm.array({vm.string(Process::executable), vm.string(launch.entry)});
  for (const std::string& argument : launch.arguments)
    list->append(vm.heap, vm.string(argument));
  return list;
}

Result<Value> make_env(VM& vm, const js::Member& /*member*/) {
  Object* variables = vm.object();
  for (const auto& [name, value] : Environment::of(vm).launch.variables)
    put(vm, variables, name, vm.string(value));
  vm.realm_slot(&variables_slot) = variables;
  return call_library(vm, members_library, "createEnv", {variables});
}

Result<Value> make_pid(VM& vm, const js::Member& /*member*/) {
  return Value::integer(Environment::of(vm).process->pid);
}

Result<Value> make_main_module(VM& vm, const js::Member& /*member*/) {
  return Environment::of(vm).commonjs->main_module();
}

Result<Value> make_stdio(VM& vm, const js::Member& member) {
  return call_library(vm, "internal/stdio", "createStdio", {Value::integer(member.length)});
}

Result<Value> make_emit_warning(VM& vm, const js::Member& member) {
  return library_export(vm, "internal/process/warnings", member.name);
}

/// A member that is not native: the library's, or else a stand-in.
Result<Value> make_other_member(VM& vm, const js::Member& member) {
  const Value members = TRY(library_export(vm, members_library, "members"));
  if (TRY(js::has_own_property(vm, members.as_object(), vm.key(member.name)))) return js::get(vm, members, member.name);
  const std::string name = std::string("process.") + member.name;
  const auto kind = static_cast<RealMember::Kind>(member.length);
  if (kind == RealMember::Kind::Primitive) return refuse(vm, name);
  return make_stand_in(vm, name, kind);
}

constexpr js::Member native_members[] = {
    listed(js::method("nextTick", 1, next_tick)),
    listed(js::method("exit", 1, js::as_native<exit>)),
    listed(js::method("reallyExit", 1, really_exit)),
    listed(js::accessor("exitCode", get_exit_code, set_exit_code)),
    listed(js::accessor("_exiting", is_exiting)),
    listed(js::method("uptime", 0, uptime)),
    listed(js::link("hrtime", hrtime_function)),
    listed(js::method("cwd", 0, cwd)),
    listed(js::method("getActiveResourcesInfo", 0, active_resources)),
    listed(js::computed("argv", make_argv)),
    listed(js::computed("env", make_env)),
    listed(js::computed("pid", make_pid)),
    listed(js::computed("emitWarning", make_emit_warning)),
    js::computed("mainModule", make_main_module),
    js::computed("stdout", make_stdio, nullptr, 1),
    js::computed("stderr", make_stdio, nullptr, 2),
    js::tag("process").with(js::attribute::hidden),
};

Object* create_process(VM& vm, Object* prototype) {
  static const std::vector<js::Member> others = other_members("process", native_members, make_other_member);
  auto* process = vm.make<Object>(vm, prototype);
  js::add_members(vm, process, others);
  return process;
}

/// Loads `events`, which takes the place of this prototype, and gives its member of the same name.
Result<Value> make_emitter_member(VM& vm, const js::Member& member) {
  TRY(Environment::of(vm).require("events"));
  return js::get(vm, vm.intrinsic(process_object), member.name);
}

constexpr js::Member emitter_members[] = {
    js::computed("on", make_emitter_member),
    js::computed("once", make_emitter_member),
    js::computed("off", make_emitter_member),
    js::computed("emit", make_emitter_member),
    js::computed("addListener", make_emitter_member),
    js::computed("prependListener", make_emitter_member),
    js::computed("prependOnceListener", make_emitter_member),
    js::computed("removeListener", make_emitter_member),
    js::computed("removeAllListeners", make_emitter_member),
    js::computed("listeners", make_emitter_member),
    js::computed("rawListeners", make_emitter_member),
    js::computed("listenerCount", make_emitter_member),
    js::computed("eventNames", make_emitter_member),
    js::computed("setMaxListeners", make_emitter_member),
    js::computed("getMaxListeners", make_emitter_member),
    js::computed("_events", make_emitter_member),
};
constinit const js::Builtin future_emitter = {.prototype = &js::object_prototype, .members = emitter_members};

// binding('process')

Result<Value> adopt_emitter(VM& vm, const Arguments& arguments) {
  Object* const process = vm.intrinsic(process_object);
  auto* prototype = vm.make<Object>(vm, TRY(js::to_object(vm, TRY(js::get(vm, arguments[0], vm.names.prototype)))));
  TRY(process->set_prototype_of(vm, prototype));
  vm.realm_slot(&is_emitter_slot) = Value::boolean(true);
  return vm.call(arguments[0], process);
}

/// A value as text, without running any of the program's code.
Result<Value> describe(VM& vm, const Arguments& arguments) {
  return vm.string(js::describe(vm, arguments[0]));
}

Result<Value> is_emitter(VM& vm, const Arguments& /*arguments*/) {
  return Value::boolean(process_is_emitter(vm));
}

/// The library is loaded only when there is a warning.
Result<Value> forward_warning(VM& vm, const Arguments& arguments) {
  return vm.tail_call(TRY(js::get(vm, vm.intrinsic(process_object), "emitWarning")), {}, arguments.from(0));
}

Result<Value> now(VM& vm, const Arguments& /*arguments*/) {
  return Value::number(sim::in_milliseconds(read_uptime(vm)));
}

Result<Value> make_time_origin(VM& vm, const js::Member& /*member*/) {
  return Value::number(host::Thread::epoch + sim::in_milliseconds(Environment::of(vm).started_at - start_up));
}

Result<Value> idle_time(VM& vm, const Arguments& /*arguments*/) {
  return Value::number(sim::in_milliseconds(Environment::of(vm).loop.idle_time()));
}

/// On the scale of `now`, or -1 before the loop has started.
Result<Value> loop_start(VM& vm, const Arguments& /*arguments*/) {
  const Environment& environment = Environment::of(vm);
  const std::optional<sim::Duration> start = environment.lifecycle.loop_start();
  return Value::number(start ? sim::in_milliseconds(*start - environment.started_at + start_up) : -1);
}

Result<Value> get_context(VM& vm, const Arguments& /*arguments*/) {
  return vm.context;
}

Result<Value> set_context(VM& vm, const Arguments& arguments) {
  vm.context = arguments[0];
  return Value();
}

Result<Value> set_capture_callback(VM& vm, const Arguments& arguments) {
  *Environment::of(vm).lifecycle.capture_callback = arguments[0];
  return Value();
}

Result<Value> set_cwd(VM& vm, const Arguments& arguments) {
  Environment::of(vm).report({host::Medium::Files});
  Environment::of(vm).process->cwd = TRY(js::to_text(vm, arguments[0]));
  return Value();
}

constexpr js::Member binding_members[] = {
    js::link("process", process_object),
    js::method("nextTick", 1, next_tick),
    js::method("emitWarning", 4, forward_warning),
    js::method("cwd", 0, cwd),
    js::method("setCwd", 1, host::in_turn<set_cwd>),
    js::method("now", 0, now),
    js::computed("timeOrigin", make_time_origin),
    js::method("idleTime", 0, idle_time),
    js::method("loopStart", 0, loop_start),
    js::method("setCaptureCallback", 1, set_capture_callback),
    js::method("getContext", 0, get_context),
    js::method("setContext", 1, set_context),
    js::method("adoptEmitter", 1, adopt_emitter),
    js::method("describe", 1, describe),
    js::method("isEmitter", 0, is_emitter),
};

} // namespace

constinit const js::Builtin process_object = {
    .prototype = &future_emitter, .members = native_members, .create = create_process};
constinit const js::Builtin process_binding = {.members = binding_members};

bool process_is_emitter(VM& vm) {
  return !vm.realm_slot(&is_emitter_slot).is_undefined();
}

std::optional<std::string> environment_variable(VM& vm, std::string_view name) {
  if (const Value variables = vm.realm_slot(&variables_slot); variables.is_object()) {
    const Value value = variables.as_object()->peek(vm.key(name));
    return value.is_string() ? std::optional(value.as_string()->utf8()) : std::nullopt;
  }
  for (const auto& [known, value] : Environment::of(vm).launch.variables) {
    if (known == name) return value;
  }
  return std::nullopt;
}

} // namespace loopline::node
