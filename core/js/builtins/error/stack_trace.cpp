#include "js/builtins/error/stack_trace.hpp"

#include "js/builtins/constructors.hpp"
#include "js/builtins/error/call_site.hpp"
#include "js/builtins/symbol/symbol.hpp"
#include "js/bytecode/code.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

constexpr char trace_slot = 0;
constexpr char accessor_slot = 0;
constexpr char is_preparing_slot = 0;

/// How many frames past the limit are read, to make up for those that are skipped or folded.
constexpr std::size_t spare_frames = 40;
constexpr double most_frames = 20'000;
constexpr int line_work = 200;

class StackTrace final : public Cell {
public:
  void trace(Tracer& tracer) override {
    for (const CallSite& site : sites) {
      site.trace(tracer);
    }
    tracer.mark_value(formatted);
    tracer.count(sites.capacity() * sizeof(CallSite));
  }

  std::vector<CallSite> sites;
  Value formatted = Value::hole();
  SourceLocation origin;
};

Origin origin_of(const StackFrame& frame) {
  return frame.function->code().unit->origin;
}

void capture(VM& vm, StackTrace& trace, std::size_t limit, const Closure* skipped) {
  const std::vector<StackFrame> frames = vm.stack(limit + spare_frames);
  auto frame = frames.begin();
  if (skipped) {
    frame = std::ranges::find(frames, skipped, &StackFrame::function);
    if (frame != frames.end()) ++frame;
  }
  for (; frame != frames.end() && trace.sites.size() < limit; ++frame) {
    const Origin origin = origin_of(*frame);
    // Of a run of frames that are not the program's, only the one that was called from outside shows.
    if (origin != Origin::Program && frame + 1 != frames.end() && origin_of(frame[1]) != Origin::Program) continue;
    if (origin == Origin::Program && !trace.origin.unit) trace.origin = frame->location;
    const Value receiver = frame->is_construct || frame->this_value.is_hole() ? Value() : frame->this_value;
    trace.sites.push_back({frame->function, receiver, frame->location.caret, frame->is_construct});
  }
  vm.heap.account(trace.sites.capacity() * sizeof(CallSite));
  vm.heap.meter.charge(line_work);
}

/// The object that holds the trace which `receiver` shows, or null.
Object* holder_of(VM& vm, Value receiver) {
  Symbol* slot = private_symbol(vm, &trace_slot);
  auto* object = receiver.as<Object>();
  while (object && object->peek(slot).is_hole()) {
    object = object->prototype();
  }
  return object;
}

StackTrace* trace_of(VM& vm, Object* holder) {
  return holder->peek(private_symbol(vm, &trace_slot)).as_internal<StackTrace>();
}

Result<String*> append_line(VM& vm, String* text, String* line) {
  TRY(vm.charge(line_work));
  return vm.concat(text, TRY(vm.concat(vm.string("\n    at "), line)));
}

Result<Value> call_prepare_hook(VM& vm, Value hook, Object* error, const StackTrace& trace) {
  Array* sites = vm.array();
  for (const CallSite& site : trace.sites) {
    sites->append(vm.heap, site.to_object(vm));
  }
  vm.realm_slot(&is_preparing_slot) = Value::boolean(true);
  const Result<Value> prepared = vm.call(hook, vm.intrinsic(error_constructor), {error, sites});
  vm.realm_slot(&is_preparing_slot) = Value::boolean(false);
  return prepared;
}

Result<Value> format(VM& vm, Object* error, const StackTrace& trace) {
  if (!vm.realm_slot(&is_preparing_slot).as_boolean()) {
    const Value hook = TRY(get(vm, vm.intrinsic(error_constructor), "prepareStackTrace"));
    if (is_callable(hook) && !is_native(hook, default_prepare_stack_trace)) {
      return call_prepare_hook(vm, hook, error, trace);
    }
  }
  String* text = TRY(error_to_string(vm, error));
  for (const CallSite& site : trace.sites) {
    text = TRY(append_line(vm, text, vm.string(site.to_text(vm))));
  }
  return text;
}

Result<Value> get_stack(VM& vm, const Arguments& arguments) {
  Object* holder = holder_of(vm, arguments.this_value());
  if (!holder) return Value::undefined();
  StackTrace* trace = trace_of(vm, holder);
  if (trace->formatted.is_hole()) trace->formatted = TRY(format(vm, holder, *trace));
  return trace->formatted;
}

Result<Value> set_stack(VM& vm, const Arguments& arguments) {
  if (Object* holder = holder_of(vm, arguments.this_value())) trace_of(vm, holder)->formatted = arguments[0];
  return Value::undefined();
}

/// The getter and setter that all errors share.
Value stack_accessor(VM& vm) {
  if (vm.realm_slot(&accessor_slot).is_undefined()) {
    auto* accessor = vm.make<Accessor>(vm.function(get_stack, "", 0), vm.function(set_stack, "", 1));
    vm.realm_slot(&accessor_slot) = Value::internal(accessor);
  }
  return vm.realm_slot(&accessor_slot);
}

/// `Error.stackTraceLimit`, unless it is not a number.
std::optional<std::size_t> stack_trace_limit(VM& vm) {
  Object* constructor = vm.intrinsic(error_constructor);
  const OwnProperty limit = constructor->get_own_property(vm, vm.key("stackTraceLimit")).take();
  if (!limit || !limit->value.is_number()) return std::nullopt;
  const double count = limit->value.as_number();
  return count > 0 ? static_cast<std::size_t>(std::min(count, most_frames)) : 0;
}

} // namespace

void install_stack(VM& vm, Object* object, const Closure* skipped) {
  auto* trace = vm.make<StackTrace>();
  if (const std::optional<std::size_t> limit = stack_trace_limit(vm)) {
    capture(vm, *trace, *limit, skipped);
  } else {
    trace->formatted = Value::undefined();
  }
  object->put(vm, vm.key("stack"), stack_accessor(vm), attribute::accessor | attribute::configurable);
  object->put(vm, private_symbol(vm, &trace_slot), Value::internal(trace));
}

SourceLocation error_location(VM& vm, Object* error) {
  Object* holder = holder_of(vm, error);
  return holder ? trace_of(vm, holder)->origin : SourceLocation{};
}

Result<Value> capture_stack_trace(VM& vm, const Arguments& arguments) {
  auto* object = arguments[0].as<Object>();
  if (!object || object->kind() == ObjectKind::Proxy) {
    return vm.type_error("Invalid argument " + describe(vm, arguments[0]));
  }
  if (!object->extensible()) return vm.type_error("Cannot define property stack, object is not extensible");
  const OwnProperty present = TRY(object->get_own_property(vm, vm.key("stack")));
  if (present && !present->configurable()) return vm.type_error("Cannot redefine property: stack");
  if (auto* function = object->as<Function>()) function->ensure_properties(vm);
  install_stack(vm, object, arguments[1].as<Closure>());
  return Value::undefined();
}

Result<Value> default_prepare_stack_trace(VM& vm, const Arguments& arguments) {
  String* text = TRY(error_to_string(vm, arguments[0]));
  for (const Value site : TRY(create_list_from_array_like(vm, arguments[1]))) {
    text = TRY(append_line(vm, text, TRY(to_string(vm, site))));
  }
  return text;
}

} // namespace loopline::js
