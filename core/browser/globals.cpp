#include "browser/globals.hpp"

#include "browser/window.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/vm/operations.hpp"

namespace loopline::browser {
namespace {

using js::Arguments;
using js::Result;
using js::Value;
using js::VM;

/// The window that a function was called on. It cannot be borrowed by another object.
Result<Window*> receiver_of(VM& vm, const Arguments& arguments) {
  const Value receiver = arguments.this_value();
  if (!receiver.is_nullish() && receiver != Value(vm.global())) return vm.type_error("Illegal invocation");
  return &Window::of(vm);
}

Result<Value> callback_of(VM& vm, const Arguments& arguments) {
  TRY(receiver_of(vm, arguments));
  if (js::is_callable(arguments[0])) return arguments[0];
  const std::string name = arguments.callee()->as<js::NativeFunction>()->name->utf8();
  const char* const fault =
      arguments.size() == 0 ? "1 argument required, but only 0 present." : "parameter 1 is not of type 'Function'.";
  return vm.type_error("Failed to execute '" + name + "' on 'Window': " + fault);
}

// Anything but a function is taken as source text, as when `setTimeout(f(), 0)` passes undefined.
Result<Value> start_timer(VM& vm, const Arguments& arguments, bool repeats) {
  if (arguments.size() == 0) return callback_of(vm, arguments);
  Window& window = *TRY(receiver_of(vm, arguments));
  js::Root<std::vector<Value>> call = vm.root(std::vector{arguments[0]});
  if (js::is_callable(arguments[0])) {
    for (std::uint32_t index = 2; index < arguments.size(); ++index)
      (*call).push_back(arguments[index]);
  } else {
    *call = {TRY(js::to_string(vm, arguments[0]))};
    const Value evaluate = TRY(js::get(vm, vm.global(), "eval"));
    (*call).insert((*call).begin(), evaluate);
  }
  const std::int32_t delay = TRY(js::to_int32(vm, arguments[1]));
  return Value::integer(window.timers.start(std::move(*call), delay, repeats));
}

Result<Value> set_timeout(VM& vm, const Arguments& arguments) {
  return start_timer(vm, arguments, false);
}

Result<Value> set_interval(VM& vm, const Arguments& arguments) {
  return start_timer(vm, arguments, true);
}

Result<Value> clear_timer(VM& vm, const Arguments& arguments) {
  TRY(receiver_of(vm, arguments))->timers.clear(TRY(js::to_int32(vm, arguments[0])));
  return Value();
}

Result<Value> queue_microtask(VM& vm, const Arguments& arguments) {
  host::queue_microtask(vm, TRY(callback_of(vm, arguments)));
  return Value();
}

Result<Value> request_animation_frame(VM& vm, const Arguments& arguments) {
  return Value::integer(Window::of(vm).rendering.request(TRY(callback_of(vm, arguments))));
}

Result<Value> cancel_animation_frame(VM& vm, const Arguments& arguments) {
  Window::of(vm).rendering.cancel(TRY(js::to_int32(vm, arguments[0])));
  return Value();
}

Result<Value> request_idle_callback(VM& vm, const Arguments& arguments) {
  const Value callback = TRY(callback_of(vm, arguments));
  std::uint32_t timeout = 0;
  if (arguments[1].is_object()) timeout = TRY(js::to_uint32(vm, TRY(js::get(vm, arguments[1], "timeout"))));
  return Value::integer(Window::of(vm).idle.request(callback, timeout));
}

Result<Value> cancel_idle_callback(VM& vm, const Arguments& arguments) {
  Window::of(vm).idle.cancel(TRY(js::to_int32(vm, arguments[0])));
  return Value();
}

Result<Value> global_object(VM& vm, const js::Member& /*member*/) {
  return vm.global();
}

Result<Value> globals_export(VM& vm, std::string_view name) {
  return Window::of(vm).library_export("browser/globals", name);
}

Result<Value> provide(VM& vm, const js::Member& member) {
  return vm.call(TRY(globals_export(vm, "provide")), {}, {vm.string(member.name), Value::boolean(member.length != 0)});
}

/// The getter and the setter of a global that is not an object, such as `onload`. Its data is the name.
Result<Value> access(VM& vm, const Arguments& arguments) {
  const Value function = TRY(globals_export(vm, arguments.size() == 0 ? "read" : "write"));
  return vm.tail_call(function, {}, {js::NativeFunction::data_of(arguments)[0], arguments[0]});
}

Result<void> add_accessor(VM& vm, js::Object* holder, std::string_view name) {
  const Value function = vm.function(access, "", 0, {vm.string(name)});
  const bool is_fixed = name == "document" || name == "location";
  const auto descriptor = js::PropertyDescriptor::accessor(
      function, function, is_fixed ? js::attribute::none : js::attribute::configurable);
  return js::define_property_or_throw(vm, holder, vm.key(name), descriptor);
}

constexpr js::Member native_globals[] = {
    js::computed("window", global_object).with(js::attribute::enumerable),
    js::computed("top", global_object).with(js::attribute::enumerable),
    js::computed("self", global_object),
    js::computed("parent", global_object),
    js::computed("frames", global_object),
    js::link("console", host::console_object),
    js::method("setTimeout", 1, set_timeout),
    js::method("setInterval", 1, set_interval),
    js::method("clearTimeout", 0, clear_timer),
    js::method("clearInterval", 0, clear_timer),
    js::method("queueMicrotask", 1, queue_microtask),
    js::method("requestAnimationFrame", 1, request_animation_frame),
    js::method("cancelAnimationFrame", 1, cancel_animation_frame),
    js::method("requestIdleCallback", 1, request_idle_callback),
    js::method("cancelIdleCallback", 1, cancel_idle_callback),
};

constexpr js::Member window_members[] = {js::tag("Window")};
constinit const js::Builtin window_prototype = {.prototype = &js::object_prototype, .members = window_members};

} // namespace

Result<void> Globals::add_to(Window& window) {
  VM& vm = window.vm;
  js::add_members(vm, vm.global(), native_globals);

  // Only a page that is isolated from other origins has it.
  vm.global()->remove(vm, vm.key("SharedArrayBuffer"));

  // Each line is a name. "()" marks a function, and "{}" another object.
  names_ = TRY(window.resource(vm, "browser/generated/globals"));
  for (std::size_t begin = 0, end = 0; (end = names_.find('\n', begin)) != std::string::npos; begin = end + 1) {
    const std::string_view line = std::string_view(names_).substr(begin, end - begin);
    const std::string_view name = line.substr(0, line.find_first_of("({"));
    if (TRY(vm.global()->has_property(vm, vm.key(name)))) continue;
    if (name == line || name == "document" || name == "location") {
      TRY(add_accessor(vm, vm.global(), name));
    } else {
      members_.push_back(js::computed(name.data(), provide, nullptr, line.ends_with("()") ? 1 : 0));
      names_[begin + name.size()] = '\0';
    }
  }
  js::add_members(vm, vm.global(), members_);

  // An element's id names it, unless the program declares that name. The document adds other ids when it is loaded.
  js::Object* const prototype = vm.intrinsic(window_prototype);
  TRY(vm.global()->set_prototype_of(vm, prototype));
  if (!window.session.input.html.empty()) return {};
  TRY(add_accessor(vm, prototype, "outer"));
  return add_accessor(vm, prototype, "inner");
}

} // namespace loopline::browser
