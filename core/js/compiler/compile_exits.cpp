// Leaving a statement early: `break`, `continue`, `return` and exceptions.
//
// A jump that passes through a guard goes to code placed after the guarded instructions, which does the guard's work
// and jumps on. So a `finally` is compiled once, and no handler catches what an outer guard's work throws.
#include "js/compiler/function_compiler.hpp"

#include <algorithm>

namespace loopline::js::compiler {

void FunctionCompiler::push_control(const Node& statement) {
  controls_.emplace_back().statement = &statement;
}

/// Ends the innermost control, whose `break` comes here.
void FunctionCompiler::pop_control() {
  out_.bind(controls_.back().break_label);
  controls_.pop_back();
}

void FunctionCompiler::emit_labelled(const Labelled& node) {
  push_control(node);
  emit_statement(*node.body);
  pop_control();
}

void FunctionCompiler::emit_jump_statement(const Labelled& node) {
  const auto is_a = [this](size_t index, NodeKind first, NodeKind last) {
    const Node* statement = controls_[index].statement;
    return statement != nullptr && statement->kind >= first && statement->kind <= last;
  };
  size_t target = controls_.size() - 1;
  if (node.label == nullptr) {
    while (!is_a(target, NodeKind::While, node.kind == NodeKind::Break ? NodeKind::Switch : NodeKind::ForAwait))
      --target;
  } else {
    while (!is_a(target, NodeKind::Labelled, NodeKind::Labelled) ||
           controls_[target].statement->as<Labelled>().label != node.label) {
      --target;
    }
    while (node.kind == NodeKind::Continue && !is_a(target, NodeKind::While, NodeKind::ForAwait))
      ++target;
  }
  mark_statement(node);
  emit_exit(node.kind, target, no_register);
}

void FunctionCompiler::emit_return_statement(const Unary& node) {
  mark_statement(node);
  const Node* value = node.operand;
  if (value == nullptr) {
    const Register undefined = out_.allocate();
    out_.emit(Opcode::LoadUndefined, undefined);
    return emit_return(undefined);
  }
  // Each branch of a conditional returns by itself, which saves a move and a jump.
  for (; value->kind == NodeKind::Conditional; value = value->as<Conditional>().alternate) {
    Label otherwise;
    emit_branch(*value->as<Conditional>().test, false, otherwise);
    emit_returned_value(node, *value->as<Conditional>().consequent);
    out_.bind(otherwise);
  }
  emit_returned_value(node, *value);
}

void FunctionCompiler::emit_returned_value(const Unary& statement, const Node& value) {
  const Temporaries temporaries(out_);
  const bool awaits = function_.is_async && function_.is_generator;
  const Register result = awaits ? emit_fresh(value) : emit_value(value);
  out_.locate(statement);
  if (awaits) out_.emit(Opcode::Await, result, result);
  emit_return(result);
}

/// Jumps to the next guard on the way to `target`, or all the way if there is none.
void FunctionCompiler::emit_exit(NodeKind kind, size_t target, Register value) {
  for (size_t index = controls_.size(); index-- > target;) {
    Control& control = controls_[index];
    if (control.value == no_register) continue;
    if (kind == NodeKind::Return) out_.move(control.value, value);
    const auto same = std::find_if(control.exits.begin(), control.exits.end(),
                                   [&](const Exit& exit) { return exit.kind == kind && exit.target == target; });
    return out_.jump(same != control.exits.end() ? same->label : control.exits.emplace_back(kind, target).label);
  }
  if (kind == NodeKind::Return) return out_.emit(Opcode::Return, value);
  out_.jump(kind == NodeKind::Break ? controls_[target].break_label : controls_[target].continue_label);
}

FunctionCompiler::Guarded FunctionCompiler::begin_guard(Register value) {
  controls_.emplace_back().value = value;
  return {.begin = out_.offset(), .value = value};
}

void FunctionCompiler::end_guard(Guarded& guarded) {
  guarded.end = out_.offset();
  guarded.exits = std::move(controls_.back().exits);
  controls_.pop_back();
}

/// https://tc39.es/ecma262/#sec-try-statement-runtime-semantics-evaluation
void FunctionCompiler::emit_try(const Try& node) {
  if (node.finalizer == nullptr) return emit_try_catch(node);
  // Why the finalizer runs: one of these, or the index of an exit.
  constexpr int32_t fell_through = -1;
  constexpr int32_t threw = -2;
  const Register reason = out_.allocate();
  Guarded guarded = begin_guard(out_.allocate());
  emit_try_catch(node);
  end_guard(guarded);

  const auto exit_count = static_cast<int32_t>(guarded.exits.size());
  Label finalizer;
  for (int32_t index = fell_through; index < exit_count; ++index) {
    if (index >= 0) out_.bind(guarded.exits[index].label);
    out_.emit(Opcode::LoadInt, reason, index);
    out_.jump(finalizer);
  }
  out_.catch_here(guarded.begin, guarded.end, guarded.value);
  out_.emit(Opcode::LoadInt, reason, threw);
  out_.bind(finalizer);
  emit_finalizer(*node.finalizer);

  Label done;
  out_.jump(done, Opcode::JumpStrictEqualInt, reason, fell_through, 1);
  for (int32_t index = 0; index < exit_count; ++index) {
    Label next;
    out_.jump(next, Opcode::JumpStrictEqualInt, reason, index, 0);
    emit_exit(guarded.exits[index].kind, guarded.exits[index].target, guarded.value);
    out_.bind(next);
  }
  out_.emit(Opcode::Rethrow, guarded.value);
  out_.bind(done);
}

/// A `finally` that ends normally leaves a script's completion value as it was.
void FunctionCompiler::emit_finalizer(const Block& block) {
  if (completion_ == no_register) return emit_block(block);
  const Register saved = out_.allocate();
  out_.move(saved, completion_);
  reset_completion();
  emit_block(block);
  out_.move(completion_, saved);
}

void FunctionCompiler::emit_try_catch(const Try& node) {
  const Temporaries temporaries(out_);
  const uint32_t begin = out_.offset();
  emit_block(*node.block);
  if (node.handler == nullptr) return;
  const uint32_t end = out_.offset();
  Label done;
  out_.jump(done);

  const Register exception = out_.allocate();
  out_.catch_here(begin, end, exception);
  reset_completion();
  const size_t first_local = enter_scope(*node.catch_scope);
  if (node.parameter != nullptr) emit_binding(*node.parameter, exception, Write::Initialize);
  emit_block(*node.handler);
  leave_scope(first_local);
  out_.bind(done);
}

/// Closes the iterator for each jump and exception that leaves the guard. Nothing may fall into this code.
void FunctionCompiler::emit_iterator_exits(Guarded& guarded, Register iterator, bool is_async) {
  out_.catch_here(guarded.begin, guarded.end, guarded.value);
  emit_iterator_close(iterator, is_async, true);
  out_.emit(Opcode::Rethrow, guarded.value);
  for (Exit& exit : guarded.exits) {
    out_.bind(exit.label);
    emit_iterator_close(iterator, is_async, false);
    emit_exit(exit.kind, exit.target, guarded.value);
  }
}

/// A quiet close swallows errors. https://tc39.es/ecma262/#sec-asynciteratorclose
void FunctionCompiler::emit_iterator_close(Register iterator, bool is_async, bool is_quiet) {
  if (!is_async) return out_.emit(Opcode::IteratorClose, iterator, is_quiet ? 1 : 0);
  const Temporaries temporaries(out_);
  const Register result = out_.allocate();
  const uint32_t begin = out_.offset();
  Label done;
  out_.emit(Opcode::GetProperty, result, iterator, text_constant(u"return"));
  out_.jump(done, Opcode::JumpNullish, result, 1);
  emit_method_call(result, result, iterator);
  out_.emit(Opcode::Await, result, result);
  if (is_quiet) {
    out_.catch_here(begin, out_.offset(), result);
  } else {
    out_.emit(Opcode::CheckIteratorResult, result);
  }
  out_.bind(done);
}

} // namespace loopline::js::compiler
