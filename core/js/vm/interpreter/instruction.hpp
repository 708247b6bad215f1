// The full meaning of each instruction. The dispatch loop handles the common cases of the common ones by itself, and
// leaves everything else to `execute`.
#pragma once

#include "js/vm/interpreter/interpreter.hpp"
#include "js/vm/operations.hpp"

namespace loopline::js {

/// The instruction that the top frame is at. Operands count from 1. Running it ends in one of the functions that
/// return a Result, in a call that takes one of its continuations, or in a throw.
struct Instruction {
  VM& vm;
  Frame& frame;

  [[nodiscard]] Opcode opcode() const { return static_cast<Opcode>(frame.ip[0]); }
  [[nodiscard]] std::int32_t integer(int operand) const { return frame.ip[operand]; }
  [[nodiscard]] Value& value(int operand) const { return frame.registers[frame.ip[operand]]; }
  [[nodiscard]] Object* object(int operand) const { return value(operand).as_object(); }
  [[nodiscard]] Box& box(int operand) const { return *value(operand).as_internal<Box>(); }
  [[nodiscard]] Value constant(int operand) const { return frame.linked->constants[frame.ip[operand]]; }
  [[nodiscard]] PropertyKey name(int operand) const { return vm.key(constant(operand).as_string()); }
  [[nodiscard]] InlineCache& cache(int operand) const { return frame.linked->caches[frame.ip[operand]]; }
  [[nodiscard]] const Code& code() const { return frame.linked->code; }
  /// The source text that an error here names; see `describe_subject`.
  [[nodiscard]] std::string subject() const { return describe_subject(code(), frame.offset()); }

  Result<void> next() const {
    frame.advance();
    return {};
  }
  /// Goes on if `outcome` is ok.
  Result<void> next(Result<void> outcome) const { return outcome.ok() ? next() : Thrown{}; }
  /// Stores `result` in the first operand and goes on.
  Result<void> give(Result<Value> result) const {
    value(1) = TRY(result);
    return next();
  }
  Result<void> give_truth(Result<bool> truth) const { return give(Value::boolean(TRY(truth))); }
  Result<void> jump_if(bool is_taken, int operand) const {
    if (!is_taken) return next();
    frame.ip = frame.linked->words + frame.ip[operand];
    return {};
  }

  /// For a call whose result is to be given.
  [[nodiscard]] Continuation giving() const { return {Continuation::Kind::Instruction, &value(1)}; }
  /// For a call whose result is not needed.
  [[nodiscard]] static Continuation discarding() { return {Continuation::Kind::Instruction, nullptr}; }
};

// One function for each part of the opcode table.
Result<void> execute_variable(const Instruction& instruction);
Result<void> execute_operator(const Instruction& instruction);
Result<void> execute_control(const Instruction& instruction);
Result<void> execute_property(const Instruction& instruction);
Result<void> execute_literal(const Instruction& instruction);
Result<void> execute_call(const Instruction& instruction);
Result<void> execute_iteration(const Instruction& instruction);
Result<void> execute_suspension(const Instruction& instruction);

// Parts of those that have files of their own.
Result<void> execute_global(const Instruction& instruction);
Result<void> execute_private(const Instruction& instruction);

inline Result<void> execute(const Instruction& instruction) {
  const Opcode opcode = instruction.opcode();
  if (opcode >= Opcode::StartAsync) return execute_suspension(instruction);
  if (opcode >= Opcode::GetIterator) return execute_iteration(instruction);
  if (opcode >= Opcode::Call) return execute_call(instruction);
  if (opcode >= Opcode::NewObject) return execute_literal(instruction);
  if (opcode >= Opcode::GetProperty) return execute_property(instruction);
  if (opcode >= Opcode::Jump) return execute_control(instruction);
  if (opcode >= Opcode::Add) return execute_operator(instruction);
  return execute_variable(instruction);
}

/// Gives a new closure the boxes that `captures` name in `frame`.
void capture_boxes(Closure& closure, std::span<const Capture> captures, const Frame& frame);

/// The ReferenceError for using a variable before it is initialized.
Thrown throw_uninitialized(VM& vm, const std::string& name);

} // namespace loopline::js
