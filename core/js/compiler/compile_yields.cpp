// https://tc39.es/ecma262/#sec-generator-function-definitions-runtime-semantics-evaluation
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {

void FunctionCompiler::jump_on_mode(Label& target, Register mode, ResumeMode expected, bool when) {
  out_.jump(target, Opcode::JumpStrictEqualInt, mode, static_cast<int32_t>(expected), when ? 1 : 0);
}

void FunctionCompiler::emit_yield(const Unary& node, Register destination) {
  if (node.op == TokenType::Star) return emit_delegation(node, destination);
  const Register mode = out_.allocate();
  Register value = destination;
  if (node.operand != nullptr) {
    value = emit_value(*node.operand);
  } else {
    out_.emit(Opcode::LoadUndefined, value);
  }
  out_.locate(node);
  if (function_.is_async) out_.emit(Opcode::Await, destination, value);
  out_.emit(Opcode::Yield, destination, mode, function_.is_async ? destination : value);

  Label returns;
  Label goes_on;
  jump_on_mode(goes_on, mode, ResumeMode::Next, true);
  jump_on_mode(returns, mode, ResumeMode::Return, true);
  out_.emit(Opcode::Throw, destination);
  out_.bind(returns);
  if (function_.is_async) out_.emit(Opcode::Await, destination, destination);
  emit_return(destination);
  out_.bind(goes_on);
}

/// `yield*` passes each resumption on to the inner iterator until that is done.
void FunctionCompiler::emit_delegation(const Unary& node, Register destination) {
  const bool is_async = function_.is_async;
  const Register received = destination;
  const Register iterator = out_.allocate(iterator_registers);
  const Register mode = out_.allocate();
  const Register result = emit_fresh(*node.operand);
  out_.locate(node, node.operand->begin);
  out_.emit(is_async ? Opcode::GetAsyncIterator : Opcode::GetIterator, iterator, result);
  out_.locate(node);
  out_.emit(Opcode::LoadUndefined, received);
  out_.emit(Opcode::LoadInt, mode, static_cast<int32_t>(ResumeMode::Next));

  Label done;
  const CodeBuilder::LoopStart start = out_.begin_loop();
  emit_delegate_method(iterator, mode, received, result);
  emit_method_call(result, result, iterator, received);
  if (is_async) out_.emit(Opcode::Await, result, result);
  emit_result_test(result, done);
  if (is_async) {
    out_.emit(Opcode::GetProperty, result, result, text_constant(u"value"));
    emit_async_delegated_yield(result, mode, received);
  } else {
    out_.emit(Opcode::YieldResult, received, mode, result);
  }
  out_.end_loop(start);

  Label goes_on;
  out_.bind(done);
  out_.emit(Opcode::GetProperty, destination, result, text_constant(u"value"));
  jump_on_mode(goes_on, mode, ResumeMode::Return, false);
  emit_return(destination);
  out_.bind(goes_on);
}

/// Loads the inner iterator's method for `mode`, or deals with its absence.
void FunctionCompiler::emit_delegate_method(Register iterator, Register mode, Register received, Register method) {
  Label found;
  Label throws;
  out_.move(method, iterator + 1);
  jump_on_mode(found, mode, ResumeMode::Next, true);
  jump_on_mode(throws, mode, ResumeMode::Throw, true);

  out_.emit(Opcode::GetProperty, method, iterator, text_constant(u"return"));
  out_.jump(found, Opcode::JumpNullish, method, 0);
  if (function_.is_async) out_.emit(Opcode::Await, received, received);
  emit_return(received);

  out_.bind(throws);
  out_.emit(Opcode::GetProperty, method, iterator, text_constant(u"throw"));
  out_.jump(found, Opcode::JumpNullish, method, 0);
  emit_iterator_close(iterator, function_.is_async, false);
  emit_error(ErrorKind::Type, u"The iterator does not provide a 'throw' method");
  out_.bind(found);
}

/// Yields an inner iterator's value, and awaits a value that is to be returned. The specification passes a rejection
/// to the inner iterator's `throw`. So did the V8s that awaited each value; later ones pass it to `next`.
/// https://tc39.es/ecma262/#sec-asyncgeneratorunwrapyieldresumption
void FunctionCompiler::emit_async_delegated_yield(Register value, Register mode, Register received) {
  Label done;
  const uint32_t begin = out_.offset();
  const bool awaits_value = compilation_.options.extra_awaits.on_delegated_value;
  if (awaits_value) out_.emit(Opcode::Await, value, value);
  out_.emit(Opcode::Yield, received, mode, value);
  jump_on_mode(done, mode, ResumeMode::Return, false);
  out_.emit(Opcode::Await, received, received);
  out_.jump(done);
  out_.catch_here(begin, out_.offset(), received);
  out_.emit(Opcode::LoadInt, mode, static_cast<int32_t>(awaits_value ? ResumeMode::Throw : ResumeMode::Next));
  out_.bind(done);
}

} // namespace loopline::js::compiler
