// Pushing and popping frames.
#include "js/builtins/intrinsics.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/arguments_object.hpp"
#include "js/vm/coroutine.hpp"
#include "js/vm/interpreter/interpreter.hpp"
#include "js/vm/iterator.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

constexpr std::int64_t native_call_work = 6;

Thrown throw_class_called(VM& vm, const Code& code) {
  const std::string subject = code.name.empty() ? "Class constructors" : "Class constructor " + to_utf8(code.name);
  return vm.type_error(subject + " cannot be invoked without 'new'");
}

} // namespace

Thrown Interpreter::overflow() {
  return vm_.range_error("Maximum call stack size exceeded");
}

Result<void> Interpreter::push(Value* registers, std::size_t count, Continuation continuation) {
  const auto free_values = static_cast<std::size_t>(values_.get() + most_values - registers);
  if (frame_ + 1 == frames_.get() + most_frames || count > free_values) return overflow();
  Value* top = std::max(frame_->top, registers + count);
  *++frame_ = {.registers = registers, .top = top, .continuation = continuation};
  return {};
}

Result<void> Interpreter::push_task(TaskState* task, Value* window, std::size_t count, Continuation continuation) {
  if (!push(window, count, continuation).ok()) {
    task->handle.destroy();
    return Thrown{};
  }
  frame_->task = task;
  has_fresh_task_ = true;
  return {};
}

Result<void> Interpreter::enter(Closure* closure, Value* window, std::uint32_t count, Object* new_target,
                                Continuation continuation) {
  LinkedCode& linked = *closure->linked();
  const Code& code = linked.code;
  if (!linked.is_linked) TRY(linked.link(vm_));
  if (!new_target && is_class(code)) return throw_class_called(vm_, code);

  Value arguments_object;
  Value rest;
  const Arguments arguments(window, count, new_target);
  if (code.arguments_register != Code::no_register) arguments_object = ArgumentsObject::create(vm_, arguments, code);
  if (code.rest_register != Code::no_register) rest = vm_.array(arguments.from(code.parameter_count));

  TRY(push(window, linked.register_count, continuation));
  std::fill(window + 2 + std::min(count, linked.parameter_count), window + linked.register_count, Value());
  if (code.arguments_register != Code::no_register) window[code.arguments_register] = arguments_object;
  if (code.rest_register != Code::no_register) window[code.rest_register] = rest;
  frame_->ip = linked.words;
  frame_->linked = &linked;
  frame_->new_target = new_target;
  vm_.heap.meter.charge(linked.work);
  if (vm_.observer) vm_.observer->on_enter(closure, false);
  return {};
}

Result<Value> Interpreter::call_native(Value* window, std::uint32_t count, Object* new_target) {
  Object* callee = window[0].as_object();
  const Arguments arguments(window, count, new_target);
  TRY(vm_.charge(native_call_work));
  auto* observed = vm_.observer ? callee->as<NativeFunction>() : nullptr;
  if (observed) vm_.observer->on_native_enter(observed, arguments.from(0));

  Value* const top = std::exchange(frame_->top, std::max(frame_->top, window + 2 + count));
  const Result<Value> result = stop_ ? Thrown{} : callee->call(vm_, arguments);
  frame_->top = top;

  // A task's frame tells the observer when it ends.
  if (observed && vm_.observer && !stop_ && !pending_.task) vm_.observer->on_native_leave();
  return result;
}

Result<void> Interpreter::begin_call(Value* window, std::uint32_t count, Object* new_target,
                                     Continuation continuation) {
  idle_loop_ = nullptr;
  for (;;) {
    if (auto* closure = window[0].as<Closure>()) {
      if (!new_target) return enter(closure, window, count, nullptr, continuation);
      window[1] = Value::hole();
      if (closure->code().kind != CodeKind::DerivedConstructor) {
        // Reading `prototype` can run guest code, which must not overwrite the window.
        Value* const top = std::exchange(frame_->top, std::max(frame_->top, window + 2 + count));
        Result<Object*> prototype = get_prototype_from_constructor(vm_, new_target, object_prototype);
        frame_->top = top;
        window[1] = vm_.make<Object>(vm_, TRY(prototype));
      }
      return enter(closure, window, count, new_target, continuation);
    }

    if (!is_callable(window[0])) TRY(require_callable(vm_, window[0]));
    if (new_target) window[1] = {};
    const Value result = TRY(call_native(window, count, new_target));
    if (result != tail_marker) return deliver(result, continuation);

    if (TaskState* task = std::exchange(pending_.task, nullptr)) {
      const bool is_observed = vm_.observer && window[0].as<NativeFunction>();
      if (!push_task(task, window, 2 + count, continuation).ok()) {
        if (is_observed) vm_.observer->on_native_leave();
        return Thrown{};
      }
      frame_->new_target = new_target;
      frame_->is_observed = is_observed;
      return {};
    }
    const Invocation& next = pending_.invocation;
    if (next.resumed) return resume(next.resumed, next.mode, next.this_value, continuation);
    window = TRY(make_window(next));
    count = static_cast<std::uint32_t>(next.arguments.size());
    new_target = next.new_target;
  }
}

Result<Value*> Interpreter::make_window(const Invocation& invocation) {
  Value* window = frame_->top;
  if (invocation.arguments.size() + 2 > static_cast<std::size_t>(values_.get() + most_values - window)) {
    return overflow();
  }
  window[0] = invocation.function;
  window[1] = invocation.this_value;
  std::ranges::copy(invocation.arguments, window + 2);
  vm_.heap.meter.charge(static_cast<std::int64_t>(invocation.arguments.size()));
  return window;
}

Result<void> Interpreter::begin_call(const Invocation& invocation, Continuation continuation) {
  if (invocation.resumed) return resume(invocation.resumed, invocation.mode, invocation.this_value, continuation);
  Value* window = TRY(make_window(invocation));
  return begin_call(window, static_cast<std::uint32_t>(invocation.arguments.size()), invocation.new_target,
                    continuation);
}

Result<Value> Interpreter::tail(const Invocation& invocation) {
  pending_.arguments.assign(invocation.arguments.begin(), invocation.arguments.end());
  pending_.invocation = invocation;
  pending_.invocation.arguments = pending_.arguments;
  return tail_marker;
}

Result<void> Interpreter::resume(Coroutine* coroutine, ResumeMode mode, Value value, Continuation continuation) {
  const std::span<const Value> saved = coroutine->registers.values();
  TRY(push(frame_->top, saved.size(), continuation));
  Frame& frame = *frame_;
  std::ranges::copy(saved, frame.registers);
  frame.ip = coroutine->ip;
  frame.linked = coroutine->function->linked();
  frame.coroutine = coroutine;
  coroutine->state = Coroutine::State::Running;
  vm_.heap.meter.charge(frame.linked->work);
  if (vm_.observer) vm_.observer->on_enter(coroutine->function, true);
  return continue_after_suspension(vm_, frame, mode, value);
}

Continuation Interpreter::leave(Departure departure) {
  if (vm_.observer) vm_.observer->on_leave(frame_->function(), departure);
  return (frame_--)->continuation;
}

Result<void> Interpreter::deliver(Value result, Continuation continuation) {
  if (continuation.kind == Continuation::Kind::IteratorStep) {
    finish_iterator_step(TRY(unpack_iterator_result(vm_, result)));
    return {};
  }
  if (continuation.destination) *continuation.destination = result;
  if (continuation.kind == Continuation::Kind::Instruction) frame_->advance();
  return {};
}

void Interpreter::finish_iterator_step(Value value) {
  Frame& frame = *frame_;
  const std::int32_t* ip = frame.ip;
  frame.registers[ip[2] + 2] = Value::boolean(value.is_hole());
  frame.registers[ip[1]] = value.is_hole() ? Value() : value;
  frame.ip = value.is_hole() ? frame.linked->words + ip[3] : ip + instruction_length(Opcode::IteratorStep);
}

} // namespace loopline::js
