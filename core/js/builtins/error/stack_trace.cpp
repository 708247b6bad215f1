#include "js/builtins/error/stack_trace.hpp"

#include "js/builtins/error/call_site.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/promise/combinators.hpp"
#include "js/builtins/symbol/symbol.hpp"
#include "js/bytecode/code.hpp"
#include "js/vm/coroutine.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/promise.hpp"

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
  void scan(Marker& marker) override {
    for (const CallSite& site : sites) {
      site.scan(marker);
    }
    marker.mark_value(formatted);
    marker.count(sites.capacity() * sizeof(CallSite));
  }

  std::vector<CallSite> sites;
  Value formatted = Value::hole();
  SourceLocation origin;
};

Origin origin_of(const StackFrame& frame) {
  return frame.function->code().unit->origin;
}

/// Whether V8 shows no frame for a native function: it makes the error itself, or only passes a call on.
bool is_transparent(VM& vm, NativeFunction& native) {
  const Object* error = vm.intrinsic(error_constructor);
  if (&native == error || native.prototype() == error) return true;
  constexpr std::u16string_view names[] = {u"",      u"call", u"apply", u"construct", u"captureStackTrace",
                                           u"Array", u"eval"};
  return std::ranges::contains(names, native.name->view());
}

/// The native function that `frame` is calling. It has no frame of its own, but the call's registers still hold it.
std::optional<CallSite> native_callee(VM& vm, const StackFrame& frame) {
  const std::int32_t* words = &frame.function->code().words[frame.offset];
  const auto opcode = static_cast<Opcode>(words[0]);
  if (opcode != Opcode::Call && opcode != Opcode::CallWithoutThis && opcode != Opcode::Construct) return std::nullopt;
  const Value* window = frame.registers + words[2];
  auto* native = window[0].as<NativeFunction>();
  if (!native || is_transparent(vm, *native)) return std::nullopt;
  if (opcode != Opcode::Construct) return CallSite{.function = native, .this_value = window[1]};
  return is_constructor(native) ? std::optional(CallSite{.function = native, .is_construct = true}) : std::nullopt;
}

CallSite awaiting_site(const Coroutine& coroutine) {
  const Code& code = coroutine.function->code();
  return {.function = coroutine.function,
          .this_value = coroutine.registers.values()[1],
          .position = code.position_at(static_cast<std::uint32_t>(coroutine.ip - code.words.data())).caret,
          .is_async = true};
}

/// The promise that a job goes on to settle.
Object* promise_after(const Job& job) {
  if (job.coroutine) return job.coroutine->promise;
  return job.kind == Job::Kind::Reaction ? job.capability.promise : nullptr;
}

/// Adds what awaits the running job, for as long as each promise has exactly one reaction.
/// https://v8.dev/docs/stack-trace-api#async-stack-traces
void capture_awaiters(VM& vm, std::vector<CallSite>& sites, std::size_t limit) {
  const Job* job = running_job(vm);
  Object* next = job ? promise_after(*job) : nullptr;
  // Promises can wait for each other in a ring.
  for (std::size_t links = 0; next && sites.size() < limit && links < limit + spare_frames; ++links) {
    const Promise* promise = next->as<Promise>();
    job = promise ? promise->first_reaction() : nullptr;
    if (!job || job->next) return;
    next = promise_after(*job);
    if (job->coroutine) {
      if (job->coroutine->function->code().unit->origin == Origin::Program) {
        sites.push_back(awaiting_site(*job->coroutine));
      }
    } else if (const auto input =
                   combined_input(job->on_fulfilled).or_else([&] { return combined_input(job->on_rejected); })) {
      sites.push_back({.position = input->index, .is_async = true, .combinator = input->method});
      next = input->promise;
    } else if (Promise* resolved = promise_resolved_by(job->on_fulfilled)) {
      next = resolved;
    }
  }
}

void capture(VM& vm, StackTrace& trace, std::size_t limit, const Closure* skipped) {
  const std::vector<StackFrame> frames = vm.stack(limit + spare_frames);
  auto frame = frames.begin();
  if (skipped) {
    frame = std::ranges::find(frames, skipped, &StackFrame::function);
    if (frame == frames.end()) return;
    ++frame;
  }
  const auto skipped_caller = skipped ? frame : frames.end();
  for (; frame != frames.end() && trace.sites.size() < limit; ++frame) {
    const Origin origin = origin_of(*frame);
    // Of a run of frames that are not the program's, only the one that was called from outside shows.
    if (origin != Origin::Program && frame + 1 != frames.end() && origin_of(frame[1]) != Origin::Program) continue;
    if (origin == Origin::Program) {
      if (!trace.origin.unit) trace.origin = frame->location;
      if (const std::optional<CallSite> callee = native_callee(vm, *frame); callee && frame != skipped_caller)
        trace.sites.push_back(*callee);
      if (trace.sites.size() == limit) break;
    }
    const Value receiver = frame->is_construct || frame->this_value.is_hole() ? Value() : frame->this_value;
    trace.sites.push_back({frame->function, receiver, frame->location.caret, frame->is_construct});
  }
  capture_awaiters(vm, trace.sites, limit);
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
