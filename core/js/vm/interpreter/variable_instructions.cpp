#include "js/unicode/utf.hpp"
#include "js/vm/interpreter/instruction.hpp"

namespace loopline::js {
namespace {

// https://tc39.es/ecma262/#sec-object-environment-records-hasbinding-n
Result<bool> has_binding(VM& vm, Object* object, PropertyKey name) {
  if (!TRY(object->has_property(vm, name))) return false;
  const Value unscopables = TRY(get(vm, object, vm.symbol(WellKnown::Unscopables)));
  return !unscopables.is_object() || !to_boolean(TRY(get(vm, unscopables, name)));
}

} // namespace

Thrown throw_uninitialized(VM& vm, const std::string& name) {
  if (name != "this") return vm.raise(ErrorKind::Reference, "Cannot access '" + name + "' before initialization");
  return vm.raise(ErrorKind::Reference, "Must call super constructor in derived class before accessing 'this' or "
                                        "returning from derived constructor");
}

Result<void> execute_variable(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Frame& frame = instruction.frame;
  const auto capture = [&](int operand) { return frame.function()->captures()[instruction.integer(operand)]; };
  const auto capture_name = [&](int operand) {
    return to_utf8(instruction.code().captures[instruction.integer(operand)].name);
  };

  switch (instruction.opcode()) {
  case Opcode::LoadNewTarget: return instruction.give(frame.new_target ? Value(frame.new_target) : Value());
  case Opcode::LoadGlobalThis: return instruction.give(vm.global());
  case Opcode::CoerceThis:
    frame.registers[1] = frame.registers[1].is_nullish() ? vm.global() : TRY(to_object(vm, frame.registers[1]));
    return instruction.next();

  // The dispatch loop leaves these only when they have met the hole.
  case Opcode::CheckInitialized: return throw_uninitialized(vm, describe(vm, instruction.constant(2)));
  case Opcode::GetBox:
  case Opcode::SetBox: return throw_uninitialized(vm, describe(vm, instruction.constant(3)));
  case Opcode::GetCapture: return throw_uninitialized(vm, capture_name(2));
  case Opcode::SetCapture: return throw_uninitialized(vm, capture_name(1));

  case Opcode::NewBox: return instruction.give(Value::internal(vm.make<Box>(instruction.value(2))));
  case Opcode::CopyBox: return instruction.give(Value::internal(vm.make<Box>(instruction.box(1).value)));
  case Opcode::InitCapture: capture(1)->value = instruction.value(2); return instruction.next();
  case Opcode::LoadCaptureBox: return instruction.give(Value::internal(capture(2)));
  case Opcode::BindThis:
    if (!instruction.box(1).value.is_hole()) {
      return vm.raise(ErrorKind::Reference, "Super constructor may only be called once");
    }
    instruction.box(1).value = instruction.value(2);
    return instruction.next();
  case Opcode::HasBinding: return instruction.give_truth(has_binding(vm, instruction.object(2), instruction.name(3)));
  default: return execute_global(instruction);
  }
}

} // namespace loopline::js
