#include "js/vm/coroutine.hpp"
#include "js/vm/interpreter/instruction.hpp"

#include <cmath>

namespace loopline::js {
namespace {

Result<void> return_from(const Instruction& instruction, Value result) {
  VM& vm = instruction.vm;
  Interpreter& interpreter = vm.interpreter();
  const Frame& frame = instruction.frame;
  Coroutine* coroutine = frame.coroutine;
  if (frame.new_target && !result.is_object()) result = frame.registers[1];

  const Continuation continuation = interpreter.leave(Departure::Returned);
  if (!coroutine) return interpreter.deliver(result, continuation);
  return interpreter.deliver(TRY(coroutine->finish(vm, result)), continuation);
}

void skip_counting(VM& vm, Value& counter, Value limit, bool is_inclusive) {
  if (!counter.is_number() || !limit.is_number()) return;
  const double first = counter.as_number();
  const double last = is_inclusive ? std::floor(limit.as_number()) + 1 : std::ceil(limit.as_number());
  const bool is_exact = first == std::trunc(first) && first >= -max_safe_integer && last <= max_safe_integer;
  if (!is_exact || last <= first) return;
  counter = Value::number(last + 0.0);
  vm.host.on_loop_skipped(vm, last - first);
}

Result<Value> derived_result(VM& vm, Value returned, Value this_value) {
  if (returned.is_object()) return returned;
  if (!returned.is_undefined()) return vm.type_error("Derived constructors may only return object or undefined");
  if (this_value.is_hole()) return throw_uninitialized(vm, "this");
  return this_value;
}

} // namespace

Result<void> execute_control(const Instruction& instruction) {
  VM& vm = instruction.vm;
  switch (instruction.opcode()) {
  case Opcode::IdleLoop:
    if (vm.interpreter().is_going_round()) vm.host.on_idle_loop(vm);
    vm.heap.meter.charge(instruction.integer(1));
    return instruction.jump_if(true, 2);
  case Opcode::SkipCounting:
    skip_counting(vm, instruction.value(1), instruction.value(2), instruction.integer(3) != 0);
    return instruction.next();
  case Opcode::Throw: return vm.raise(instruction.value(1));
  case Opcode::Rethrow: return vm.interpreter().rethrow(instruction.value(1));
  case Opcode::ThrowError:
    return vm.raise(static_cast<ErrorKind>(instruction.integer(1)), describe(vm, instruction.constant(2)));
  case Opcode::Return: return return_from(instruction, instruction.value(1));
  case Opcode::ReturnUndefined: return return_from(instruction, {});
  case Opcode::DerivedResult: return instruction.give(derived_result(vm, instruction.value(2), instruction.value(3)));
  default: std::unreachable();
  }
}

} // namespace loopline::js
