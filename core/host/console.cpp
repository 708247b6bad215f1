// The global console. It prints primitives itself, so that most programs load no library for it.
#include "host/bindings.hpp"
#include "host/thread.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>

namespace loopline::host {
namespace {

/// The address of the realm's note that it has paid for its first formatting.
constexpr char has_formatted = 0;

/// Calls the method of the same name in the library.
js::Result<js::Value> forward(js::VM& vm, const js::Arguments& arguments) {
  const js::Value methods = TRY(js::get(vm, TRY(Thread::of(vm).require("internal/console")), "globalMethods"));
  const js::Value method = TRY(js::get(vm, methods, vm.key(arguments.callee()->as<js::NativeFunction>()->name)));
  return vm.tail_call(method, arguments.this_value(), arguments.from(0));
}

/// Whether a value prints as it converts to a string, but for the sign of zero.
bool prints_plainly(js::Value value) {
  return !value.is_object() && !value.is_symbol() && !value.is_bigint();
}

js::Result<js::Value> print(js::VM& vm, const js::Arguments& arguments, trace::Stream stream) {
  Thread& thread = Thread::of(vm);
  const std::span<const js::Value> values = arguments.from(0);
  if (!std::ranges::all_of(values, &js::Value::is_string) &&
      std::exchange(vm.realm_slot(&has_formatted), js::Value::null()).is_undefined())
    thread.time().spend(sim::costs::first_format);

  const bool has_format = values.size() > 1 && values[0].is_string() && values[0].as_string()->view().contains(u'%');
  if (thread.console_is_indirect || has_format || !std::ranges::all_of(values, prints_plainly))
    return forward(vm, arguments);

  std::string line;
  for (const js::Value value : values)
    (line += value == js::Value::from_double(-0.0) ? "-0" : TRY(js::to_text(vm, value))) += ' ';
  if (!line.empty()) line.pop_back();
  return thread.write_in_turn(stream, std::move(line += '\n'));
}

js::Result<js::Value> log(js::VM& vm, const js::Arguments& arguments) {
  return print(vm, arguments, trace::Stream::Stdout);
}

js::Result<js::Value> warn(js::VM& vm, const js::Arguments& arguments) {
  return print(vm, arguments, trace::Stream::Stderr);
}

/// The methods that act only while an inspector is attached.
js::Result<js::Value> ignore(js::VM& /*vm*/, const js::Arguments& /*arguments*/) {
  return js::Value();
}

js::Result<js::Value> console_class(js::VM& vm, const js::Member& /*member*/) {
  return js::get(vm, TRY(Thread::of(vm).require("internal/console")), "Console");
}

constexpr js::Member listed(const char* name, js::Native function) {
  return js::method(name, 0, function).with(js::attribute::all);
}

constexpr js::Member console_members[] = {
    listed("log", log),
    listed("info", log),
    listed("debug", log),
    listed("warn", warn),
    listed("error", warn),
    listed("dir", forward),
    listed("time", forward),
    listed("timeEnd", forward),
    listed("timeLog", forward),
    listed("trace", forward),
    listed("assert", forward),
    listed("clear", forward),
    listed("count", forward),
    listed("countReset", forward),
    listed("group", forward),
    listed("groupEnd", forward),
    listed("table", forward),
    listed("dirxml", log),
    listed("groupCollapsed", forward),
    js::computed("Console", console_class).with(js::attribute::all),
    listed("profile", ignore),
    listed("profileEnd", ignore),
    listed("timeStamp", ignore),
    listed("context", forward),
    listed("createTask", forward),
    js::tag("console"),
};

/// write(fd, text)
js::Result<js::Value> write(js::VM& vm, const js::Arguments& arguments) {
  const auto stream = arguments[0] == js::Value::integer(2) ? trace::Stream::Stderr : trace::Stream::Stdout;
  return Thread::of(vm).write_in_turn(stream, TRY(js::to_text(vm, arguments[1])));
}

js::Result<js::Value> set_indirect(js::VM& vm, const js::Arguments& arguments) {
  Thread::of(vm).console_is_indirect = js::to_boolean(arguments[0]);
  return js::Value();
}

constexpr js::Member binding_members[] = {
    js::method("write", 2, write),
    js::method("setIndirect", 1, set_indirect),
    js::link("console", console_object),
};

} // namespace

constinit const js::Builtin console_object = {.prototype = &js::object_prototype, .members = console_members};
constinit const js::Builtin console_binding = {.members = binding_members};

} // namespace loopline::host
