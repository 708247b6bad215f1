#include "js/builtins/intrinsics.hpp"
#include "js/vm/coroutine.hpp"
#include "js/vm/interpreter/instruction.hpp"
#include "js/vm/iterator.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// Moves the top frame into its coroutine, and returns where the caller expects a result.
Continuation put_away(const Instruction& instruction, Coroutine& coroutine, Departure departure) {
  VM& vm = instruction.vm;
  const Frame& frame = instruction.frame;
  coroutine.registers.resize(vm.heap, frame.linked->register_count);
  std::copy_n(frame.registers, frame.linked->register_count, coroutine.registers.values().begin());
  coroutine.ip = frame.ip;
  return vm.interpreter().leave(departure);
}

Result<void> start_generator(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Closure* function = instruction.frame.function();
  const bool is_async = instruction.code().is_async;
  Object* prototype =
      TRY(get_prototype_from_constructor(vm, function, is_async ? async_generator_prototype : generator_prototype));
  auto* coroutine = vm.make<Coroutine>(function);
  auto* generator =
      vm.make<Generator>(vm, prototype, is_async ? ObjectKind::AsyncGenerator : ObjectKind::Generator, coroutine);
  coroutine->state = Coroutine::State::Unstarted;
  return vm.interpreter().deliver(generator, put_away(instruction, *coroutine, Departure::Yielded));
}

// https://tc39.es/ecma262/#await
Result<void> await(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Coroutine& coroutine = *instruction.frame.coroutine;
  Promise* awaited = TRY(promise_to_await(vm, instruction.value(2)));
  auto* job = vm.make<Job>(Job::Kind::Await, vm.context);
  job->coroutine = &coroutine;
  awaited->react(vm, job);
  return vm.interpreter().deliver(coroutine.promise, put_away(instruction, coroutine, Departure::Awaited));
}

// https://tc39.es/ecma262/#sec-asyncgeneratoryield
Result<void> yield_asynchronously(const Instruction& instruction, Coroutine& coroutine) {
  VM& vm = instruction.vm;
  TRY(coroutine.answer(vm, instruction.value(3), false));
  if (const Coroutine::Request* waiting = coroutine.first_request()) {
    return continue_after_suspension(vm, instruction.frame, waiting->mode, waiting->value);
  }
  coroutine.state = Coroutine::State::Yielded;
  return vm.interpreter().deliver(coroutine.promise, put_away(instruction, coroutine, Departure::Yielded));
}

Result<void> yield(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Coroutine& coroutine = *instruction.frame.coroutine;
  if (instruction.code().is_async) return yield_asynchronously(instruction, coroutine);

  const Value value = instruction.value(3);
  const bool is_result = instruction.opcode() == Opcode::YieldResult;
  coroutine.state = Coroutine::State::Yielded;
  const Continuation continuation = put_away(instruction, coroutine, Departure::Yielded);
  if (is_result) return vm.interpreter().deliver(value, continuation);
  if (continuation.kind != Continuation::Kind::IteratorStep) {
    return vm.interpreter().deliver(create_iterator_result(vm, value, false), continuation);
  }
  vm.interpreter().finish_iterator_step(value);
  return {};
}

} // namespace

Result<void> continue_after_suspension(VM& vm, Frame& frame, ResumeMode mode, Value value) {
  const Instruction instruction{vm, frame};
  switch (instruction.opcode()) {
  case Opcode::StartGenerator: return instruction.next();
  case Opcode::Await: return mode == ResumeMode::Throw ? vm.interpreter().rethrow(value) : instruction.give(value);
  default: instruction.value(2) = Value::integer(static_cast<std::int32_t>(mode)); return instruction.give(value);
  }
}

Result<void> execute_suspension(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Frame& frame = instruction.frame;
  switch (instruction.opcode()) {
  case Opcode::StartAsync:
    frame.coroutine = vm.make<Coroutine>(frame.function());
    frame.coroutine->promise = Promise::create(vm);
    return instruction.next();
  case Opcode::StartGenerator: return start_generator(instruction);
  case Opcode::Await: return await(instruction);
  case Opcode::Yield:
  case Opcode::YieldResult: return yield(instruction);
  default: std::unreachable();
  }
}

} // namespace loopline::js
