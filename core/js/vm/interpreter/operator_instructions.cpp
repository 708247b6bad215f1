#include "js/vm/arithmetic.hpp"
#include "js/vm/interpreter/instruction.hpp"

namespace loopline::js {
namespace {

Result<bool> test(VM& vm, Opcode comparison, Value left, Value right) {
  if (comparison == Opcode::StrictEqual) return is_strictly_equal(left, right);
  if (comparison == Opcode::LooseEqual) return is_loosely_equal(vm, left, right);
  switch (TRY(compare(vm, left, right))) {
  case Order::Less: return comparison == Opcode::Less || comparison == Opcode::LessOrEqual;
  case Order::Equal: return comparison == Opcode::LessOrEqual || comparison == Opcode::GreaterOrEqual;
  case Order::Greater: return comparison == Opcode::Greater || comparison == Opcode::GreaterOrEqual;
  case Order::Unordered: break;
  }
  return false;
}

Result<void> branch(const Instruction& instruction, Opcode comparison, Value right) {
  const bool truth = TRY(test(instruction.vm, comparison, instruction.value(1), right));
  return instruction.jump_if(truth == (instruction.integer(3) != 0), 4);
}

/// A unary operator, as a binary one with a constant of the operand's own type.
Result<Value> apply_with_constant(VM& vm, Arithmetic operation, Value operand, std::int32_t constant) {
  const Value numeric = TRY(to_numeric(vm, operand));
  const Value right = numeric.is_bigint() ? Value(bigint_from_int64(vm, constant)) : Value::integer(constant);
  return apply_arithmetic(vm, operation, numeric, right);
}

Result<bool> has(VM& vm, Value key, Value object) {
  if (object.is_object()) return object.as_object()->has_property(vm, TRY(to_property_key(vm, key)));
  return vm.type_error("Cannot use 'in' operator to search for '" + describe(vm, key) + "' in " + describe(vm, object));
}

} // namespace

Result<void> execute_operator(const Instruction& instruction) {
  VM& vm = instruction.vm;
  const auto value = [&](int operand) { return instruction.value(operand); };
  const auto integer = [&](int operand) { return Value::integer(instruction.integer(operand)); };
  const auto binary = [&](Arithmetic operation, Value right) {
    return instruction.give(apply_arithmetic(vm, operation, value(2), right));
  };
  const auto unary = [&](Arithmetic operation, std::int32_t constant) {
    return instruction.give(apply_with_constant(vm, operation, value(2), constant));
  };

#define BINARY_CASES(unused, name)                                                                                     \
  case Opcode::name: return binary(Arithmetic::name, value(3));                                                        \
  case Opcode::name##Int: return binary(Arithmetic::name, integer(3));
#define COMPARISON_CASES(unused, name)                                                                                 \
  case Opcode::name: return instruction.give_truth(test(vm, Opcode::name, value(2), value(3)));                        \
  case Opcode::Jump##name: return branch(instruction, Opcode::name, value(2));                                         \
  case Opcode::Jump##name##Int: return branch(instruction, Opcode::name, integer(2));

  switch (instruction.opcode()) {
    LOOPLINE_BINARY_OPERATORS(BINARY_CASES, )
    LOOPLINE_COMPARISONS(COMPARISON_CASES, )
  case Opcode::Exponentiate: return binary(Arithmetic::Exponentiate, value(3));
  case Opcode::In: return instruction.give_truth(has(vm, value(2), value(3)));
  case Opcode::InstanceOf: return instruction.give_truth(instance_of(vm, value(2), value(3)));
  case Opcode::Negate: return unary(Arithmetic::Multiply, -1);
  case Opcode::BitNot: return unary(Arithmetic::BitXor, -1);
  case Opcode::Increment: return unary(Arithmetic::Add, 1);
  case Opcode::Decrement: return unary(Arithmetic::Subtract, 1);
  case Opcode::TypeOf: return instruction.give(vm.key(type_of(value(2))).as_string());
  case Opcode::ToNumber: return instruction.give(Value::number(TRY(to_number(vm, value(2)))));
  case Opcode::ToNumeric: return instruction.give(to_numeric(vm, value(2)));
  case Opcode::ToString: return instruction.give(to_string(vm, value(2)));
  case Opcode::ToObject: return instruction.give(to_object(vm, value(2)));
  case Opcode::ToPropertyKey: return instruction.give(to_primitive(vm, value(2), Hint::String));
  default: std::unreachable();
  }
}

} // namespace loopline::js
