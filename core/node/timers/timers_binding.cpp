// `setTimeout` and its kin, and the objects that they return. https://nodejs.org/api/timers.html
#include "js/builtins/intrinsics.hpp"
#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/timers/immediates.hpp"
#include "node/timers/timers.hpp"

#include <cmath>
#include <limits>

namespace loopline::node {

namespace {

constexpr double longest_delay = std::numeric_limits<std::int32_t>::max();
constexpr char warned_of_negative = 0;
constexpr char warned_of_nan = 0;

extern const js::Builtin timeout_prototype;

bool is_first_time(VM& vm, const char& slot) {
  return std::exchange(vm.realm_slot(&slot), Value::null()).is_undefined();
}

Result<void> warn_of_delay(VM& vm, double delay) {
  const std::string text = js::describe(vm, Value::number(delay));
  const std::string outcome = ".\nTimeout duration was set to 1.";
  if (delay > longest_delay) {
    return emit_warning(vm, text + " does not fit into a 32-bit signed integer" + outcome, "TimeoutOverflowWarning");
  }
  if (!Environment::of(vm).profile.warns_of_invalid_delay) return {};
  if (delay < 0 && is_first_time(vm, warned_of_negative)) {
    return emit_warning(vm, text + " is a negative number" + outcome, "TimeoutNegativeWarning");
  }
  if (std::isnan(delay) && is_first_time(vm, warned_of_nan)) {
    return emit_warning(vm, text + " is not a number" + outcome, "TimeoutNaNWarning");
  }
  return {};
}

enum class TimerKind : std::uint8_t { Timeout, Interval, UnreferencedTimeout };

Result<Value> start_timer(VM& vm, const Arguments& arguments, TimerKind kind) {
  TRY(validate_callback(vm, arguments[0]));
  if (arguments[1].is_bigint()) return vm.type_error("Cannot mix BigInt and other types, use explicit conversions");
  const double asked = arguments[1].is_undefined() ? 0 : TRY(js::to_number(vm, arguments[1]));
  const bool is_in_range = asked >= 1 && asked <= longest_delay;
  if (!is_in_range && asked != 0) TRY(warn_of_delay(vm, asked));

  auto* timer = vm.make<Timeout>(vm, vm.intrinsic(timeout_prototype));
  timer->call = {vm, arguments[0], arguments.from(2)};
  timer->delay = is_in_range ? asked : 1;
  timer->repeats = kind == TimerKind::Interval;
  timer->is_referenced = kind != TimerKind::UnreferencedTimeout;

  Environment& environment = Environment::of(vm);
  const bool tells_of_clamp = !is_in_range && environment.recorder.recording();
  const std::string text = tells_of_clamp ? js::describe(vm, Value::number(asked)) : "";
  const trace::Note note = tells_of_clamp ? trace::Note{trace::Message::TimerClamped, 0, text} : trace::Note{};
  environment.timers->start(*timer, timer->repeats ? "setInterval" : "setTimeout", note);
  return timer;
}

Result<Value> set_timeout(VM& vm, const Arguments& arguments) {
  return start_timer(vm, arguments, TimerKind::Timeout);
}

Result<Value> set_interval(VM& vm, const Arguments& arguments) {
  return start_timer(vm, arguments, TimerKind::Interval);
}

Result<Value> set_unref_timeout(VM& vm, const Arguments& arguments) {
  return start_timer(vm, arguments, TimerKind::UnreferencedTimeout);
}

Result<Value> clear_timeout(VM& vm, const Arguments& arguments) {
  Timers& timers = *Environment::of(vm).timers;
  auto* timer = arguments[0].as<Timeout>();
  if (arguments[0].is_number() || arguments[0].is_string()) {
    const Value number = Value::number(TRY(js::to_number(vm, arguments[0])));
    if (number.is_int()) timer = timers.find(number.as_int());
  }
  if (timer != nullptr) timers.clear(*timer);
  return Value();
}

Result<Value> set_immediate(VM& vm, const Arguments& arguments) {
  TRY(validate_callback(vm, arguments[0]));
  return Environment::of(vm).immediates->add(arguments[0], arguments.from(1));
}

Result<Value> clear_immediate(VM& vm, const Arguments& arguments) {
  if (auto* immediate = arguments[0].as<Immediate>()) Environment::of(vm).immediates->clear(*immediate);
  return Value();
}

// The methods of both classes.

template <bool is_referenced>
Result<Value> set_referenced(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const Value self = arguments.this_value();
  if (auto* timer = self.as<Timeout>()) environment.timers->set_referenced(*timer, is_referenced);
  if (auto* immediate = self.as<Immediate>()) environment.immediates->set_referenced(*immediate, is_referenced);
  return self;
}

Result<Value> has_ref(VM& /*vm*/, const Arguments& arguments) {
  const auto* timer = arguments.this_value().as<Timeout>();
  const auto* immediate = arguments.this_value().as<Immediate>();
  return Value::boolean((timer != nullptr && timer->is_referenced) ||
                        (immediate != nullptr && immediate->is_referenced));
}

Result<Value> close(VM& vm, const Arguments& arguments) {
  Environment& environment = Environment::of(vm);
  const Value self = arguments.this_value();
  if (auto* timer = self.as<Timeout>()) environment.timers->clear(*timer);
  if (auto* immediate = self.as<Immediate>()) environment.immediates->clear(*immediate);
  return self;
}

Result<Value> refresh(VM& vm, const Arguments& arguments) {
  Timeout* timer = TRY(js::this_as<Timeout>(vm, arguments, "Timeout.prototype.refresh"));
  Environment::of(vm).timers->refresh(*timer);
  return timer;
}

Result<Value> to_primitive(VM& vm, const Arguments& arguments) {
  Timeout* timer = TRY(js::this_as<Timeout>(vm, arguments, "Timeout.prototype[Symbol.toPrimitive]"));
  return Value::integer(Environment::of(vm).timers->number_of(*timer));
}

/// The fields that Node's own objects have, which programs print and sometimes read.
Object* fields_of(VM& vm, Value handle) {
  Object* fields = vm.object();
  const auto list_of = [&](const DeferredCall& call) {
    return call.arguments.empty() ? Value() : Value(vm.array(call.arguments));
  };
  if (const auto* timer = handle.as<Timeout>()) {
    const double start = timer->start ? std::floor(sim::in_milliseconds(timer->start->usual())) : 0;
    put(vm, fields, "_idleTimeout", Value::number(timer->is_cleared ? -1 : timer->delay));
    put(vm, fields, "_idleStart", Value::number(start));
    put(vm, fields, "_onTimeout", timer->is_cleared ? Value::null() : timer->call.function);
    put(vm, fields, "_timerArgs", list_of(timer->call));
    put(vm, fields, "_repeat", timer->repeats ? Value::number(timer->delay) : Value::null());
    put(vm, fields, "_destroyed", Value::boolean(timer->is_destroyed));
  } else if (const auto* immediate = handle.as<Immediate>()) {
    put(vm, fields, "_onImmediate", immediate->call.function.is_object() ? immediate->call.function : Value::null());
    put(vm, fields, "_argv", list_of(immediate->call));
    put(vm, fields, "_destroyed", Value::boolean(immediate->is_destroyed));
  }
  return fields;
}

/// The getter of any such field, which it knows by its own name.
Result<Value> get_field(VM& vm, const Arguments& arguments) {
  const std::string name = arguments.callee()->as<js::NativeFunction>()->name->utf8();
  return js::get(vm, fields_of(vm, arguments.this_value()), name.substr(name.find('_')));
}

Result<Value> inspect(VM& vm, const Arguments& arguments) {
  const Value handle = arguments.this_value();
  return call_library(vm, "internal/process/timer-text", "inspectTimer", {handle, fields_of(vm, handle), arguments[1]});
}

Object* create_prototype(VM& vm, Object* parent) {
  auto* prototype = vm.make<Object>(vm, parent);
  prototype->put(vm, registered_key(vm, "nodejs.util.inspect.custom"), vm.function(inspect, "inspect", 2),
                 js::attribute::hidden);
  prototype->put(vm, registered_key(vm, "nodejs.dispose"), vm.function(close, "dispose", 0), js::attribute::hidden);
  return prototype;
}

Result<Value> refuse_constructor(VM& vm, const Arguments& /*arguments*/) {
  return vm.refuse("constructing a timer directly", "setTimeout");
}

constexpr js::Member timeout_statics[] = {js::prototype_link(timeout_prototype)};
constinit const js::Builtin timeout_constructor = {.prototype = &js::function_prototype,
                                                   .members = timeout_statics,
                                                   .function = refuse_constructor,
                                                   .name = "Timeout",
                                                   .is_constructor = true};
constexpr js::Member timeout_members[] = {
    js::link("constructor", timeout_constructor),
    js::method("refresh", 0, refresh),
    js::method("unref", 0, set_referenced<false>),
    js::method("ref", 0, set_referenced<true>),
    js::method("hasRef", 0, has_ref),
    js::method("close", 0, close),
    js::method("@@toPrimitive", 0, to_primitive),
    js::accessor("_idleTimeout", get_field),
    js::accessor("_idleStart", get_field),
    js::accessor("_onTimeout", get_field),
    js::accessor("_timerArgs", get_field),
    js::accessor("_repeat", get_field),
    js::accessor("_destroyed", get_field),
};
constinit const js::Builtin timeout_prototype = {
    .prototype = &js::object_prototype, .members = timeout_members, .create = create_prototype};

constexpr js::Member immediate_statics[] = {js::prototype_link(immediate_prototype)};
constinit const js::Builtin immediate_constructor = {.prototype = &js::function_prototype,
                                                     .members = immediate_statics,
                                                     .function = refuse_constructor,
                                                     .name = "Immediate",
                                                     .is_constructor = true};
constexpr js::Member immediate_members[] = {
    js::link("constructor", immediate_constructor), js::method("ref", 0, set_referenced<true>),
    js::method("unref", 0, set_referenced<false>),  js::method("hasRef", 0, has_ref),
    js::accessor("_onImmediate", get_field),        js::accessor("_argv", get_field),
    js::accessor("_destroyed", get_field),
};

Result<Value> get_promise_form(VM& vm, const Arguments& arguments) {
  return library_export(vm, "timers/promises", js::NativeFunction::data_of(arguments)[0].as_string()->utf8());
}

/// A function for which `util.promisify` gives its namesake in `timers/promises`.
template <js::Native native>
Result<Value> with_promise_form(VM& vm, const js::Member& member) {
  js::NativeFunction* function = vm.function(native, member.name, member.length);
  const Value getter = vm.function(get_promise_form, "get", 0, {vm.string(member.name)});
  TRY(js::define_property_or_throw(vm, function, registered_key(vm, "nodejs.util.promisify.custom"),
                                   js::PropertyDescriptor::accessor(getter, {}, js::attribute::enumerable)));
  return function;
}

constexpr js::Member binding_members[] = {
    js::computed("setTimeout", with_promise_form<set_timeout>, nullptr, 2),
    js::computed("setImmediate", with_promise_form<set_immediate>, nullptr, 1),
    js::method("setInterval", 2, set_interval),
    js::method("setUnrefTimeout", 2, set_unref_timeout),
    js::method("clearTimeout", 1, clear_timeout),
    js::method("clearInterval", 1, clear_timeout),
    js::method("clearImmediate", 1, clear_immediate),
};

} // namespace

constinit const js::Builtin immediate_prototype = {
    .prototype = &js::object_prototype, .members = immediate_members, .create = create_prototype};
constinit const js::Builtin timers_binding = {.members = binding_members};

} // namespace loopline::node
