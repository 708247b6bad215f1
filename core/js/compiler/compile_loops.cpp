// https://tc39.es/ecma262/#sec-iteration-statements
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {
namespace {

/// The variable that `node` names, unless it is a global or may be shadowed when the program runs.
const Variable* plain_variable(const Node& node) {
  if (node.kind != NodeKind::Identifier || node.as<Identifier>().is_dynamic) return nullptr;
  return node.as<Identifier>().variable;
}

bool is_one(const Node& node) {
  return node.kind == NodeKind::Number && node.as<Number>().value == 1;
}

/// Whether `node` is `counter++`, `++counter` or `counter += 1`.
bool is_increment(const Node& node, const Variable* counter) {
  if (node.kind == NodeKind::Prefix || node.kind == NodeKind::Postfix) {
    return node.as<Unary>().op == TokenType::Increment && plain_variable(*node.as<Unary>().operand) == counter;
  }
  if (node.kind != NodeKind::Assign) return false;
  const auto& assignment = node.as<Binary>();
  return assignment.op == TokenType::PlusAssign && plain_variable(*assignment.left) == counter &&
         is_one(*assignment.right);
}

/// Whether evaluating `node` once more changes nothing, and gives the same while only `counter` changes.
bool is_fixed_limit(const Node& node, const Variable* counter) {
  if (node.kind != NodeKind::Binary) {
    return node.kind == NodeKind::Number || (plain_variable(node) != nullptr && plain_variable(node) != counter);
  }
  const Node* link = &node;
  for (; link->kind == NodeKind::Binary; link = link->as<Binary>().left) {
    if (link->as<Binary>().right->kind != NodeKind::Number) return false;
  }
  return link->kind == NodeKind::Number;
}

/// The one statement of a body; null if it has none.
const Node* sole_statement(const Node& body) {
  const Node* statement = &body;
  if (body.kind == NodeKind::Block && body.as<Block>().statements.size() <= 1) {
    if (body.as<Block>().statements.empty()) return nullptr;
    statement = body.as<Block>().statements[0];
  }
  return statement->kind == NodeKind::Empty ? nullptr : statement;
}

/// The counter of a loop that does nothing but add one to it while it is below a limit; otherwise null.
const Node* idle_counter(const Loop& loop) {
  if (loop.test == nullptr || loop.test->kind != NodeKind::Binary || loop.kind == NodeKind::DoWhile) return nullptr;
  const auto& test = loop.test->as<Binary>();
  if (test.op != TokenType::Less && test.op != TokenType::LessEqual) return nullptr;
  const Node* counter = test.left;
  const Node* step = loop.update;
  if (counter->kind == NodeKind::Postfix && step == nullptr) {
    step = counter;
    counter = counter->as<Unary>().operand;
  }
  if (const Node* statement = sole_statement(*loop.body)) {
    if (step != nullptr || statement->kind != NodeKind::ExpressionStatement) return nullptr;
    step = statement->as<Unary>().operand;
  }
  const Variable* variable = plain_variable(*counter);
  if (variable == nullptr || is_constant(variable->kind) || step == nullptr) return nullptr;
  return is_increment(*step, variable) && is_fixed_limit(*test.right, variable) ? counter : nullptr;
}

} // namespace

void FunctionCompiler::emit_loop(const Loop& node) {
  const size_t first_local = node.scope != nullptr ? enter_scope(*node.scope) : out_.code().locals.size();
  if (node.init != nullptr) {
    mark_statement(*node.init);
    if (node.init->kind == NodeKind::Declaration) {
      emit_declaration(node.init->as<Declaration>());
    } else {
      emit_effect(*node.init);
    }
  }
  renew_boxes(node.scope);
  emit_counting_skip(node);

  push_control(node);
  const CodeBuilder::LoopStart start = out_.begin_loop();
  if (node.kind == NodeKind::DoWhile) emit_loop_body(*node.body);
  Label done;
  if (node.test != nullptr) {
    mark_statement(*node.test);
    emit_branch(*node.test, false, done);
  }
  if (node.kind != NodeKind::DoWhile) emit_loop_body(*node.body);
  renew_boxes(node.scope);
  if (node.update != nullptr) emit_effect(*node.update);
  out_.locate(node);
  out_.end_loop(start);
  out_.bind(done);
  pop_control();
  leave_scope(first_local);
}

void FunctionCompiler::emit_loop_body(const Node& body) {
  emit_statement(body);
  out_.bind(controls_.back().continue_label);
}

/// Gives each turn its own `let` variables. https://tc39.es/ecma262/#sec-createperiterationenvironment
void FunctionCompiler::renew_boxes(const Scope* scope) {
  if (scope == nullptr) return;
  for (const Variable* variable : scope->variables) {
    if (variable->is_captured && variable->kind == VariableKind::Let)
      out_.emit(Opcode::CopyBox, variable->register_index);
  }
}

/// Lets the VM leap over a loop that only counts.
void FunctionCompiler::emit_counting_skip(const Loop& node) {
  const Node* counter = idle_counter(node);
  if (counter == nullptr) return;
  const Temporaries temporaries(out_);
  const auto& test = node.test->as<Binary>();
  const Register value = emit_value(*counter);
  const Register limit = emit_value(*test.right);
  out_.locate(node);
  out_.emit(Opcode::SkipCounting, value, limit, test.op == TokenType::LessEqual ? 1 : 0);
  store({.target = counter}, value);
}

/// https://tc39.es/ecma262/#sec-runtime-semantics-forin-div-ofbodyevaluation-lhs-stmt-iterator-lhskind-labelset
void FunctionCompiler::emit_for_each(const ForEach& node) {
  const Node* target = node.target;
  Write write = Write::Assign;
  if (target->kind == NodeKind::Declaration) {
    const auto& declaration = target->as<Declaration>();
    target = declaration.declarators[0]->as<Declarator>().target;
    if (declaration.keyword == TokenType::Var) {
      emit_declaration(declaration);
    } else {
      write = Write::Initialize;
    }
  }
  const Register iterator = out_.allocate(iterator_registers);
  // The loop's scope is entered for the subject and again for the body, with the same registers both times.
  const Register in_flight = out_.allocate();
  emit_for_each_start(node, iterator);

  // The loop's control lies inside the guard, so that `continue` does not close the iterator.
  const bool closes = node.kind != NodeKind::ForIn;
  Guarded guarded = closes ? begin_guard(in_flight) : Guarded{};
  push_control(node);
  Label done;
  const CodeBuilder::LoopStart start = out_.begin_loop();
  const size_t first_local = enter_scope(*node.scope);
  Register value = write == Write::Initialize ? writable_register(*target, write) : no_register;
  if (value == no_register) value = out_.allocate();
  emit_for_each_step(node, iterator, value, done);
  guarded.begin = out_.offset();
  emit_binding(*target, value, write);
  emit_loop_body(*node.body);
  leave_scope(first_local);
  out_.locate(node);
  out_.end_loop(start);

  Label broken = controls_.back().break_label;
  controls_.pop_back();
  if (closes) {
    const bool is_async = node.kind == NodeKind::ForAwait;
    end_guard(guarded);
    emit_iterator_exits(guarded, iterator, is_async);
    const bool can_break = broken.is_used();
    out_.bind(broken);
    if (can_break) emit_iterator_close(iterator, is_async, false);
  }
  out_.bind(broken);
  out_.bind(done);
}

void FunctionCompiler::emit_for_each_start(const ForEach& node, Register iterator) {
  const Temporaries temporaries(out_);
  const Node& subject = *node.subject;
  mark_statement(subject);
  // The subject sees the loop's variables, uninitialized.
  bool sees_variables = node.scope->is_seen_by_eval;
  for (const Variable* variable : node.scope->variables)
    sees_variables = sees_variables || variable->is_checked;
  const size_t first_local = sees_variables ? enter_scope(*node.scope) : out_.code().locals.size();
  const Register value = emit_value(subject);
  leave_scope(first_local);
  out_.locate(subject, subject.begin, subject);
  if (node.kind == NodeKind::ForIn) return out_.emit(Opcode::ForInStart, iterator, value);
  out_.emit(node.kind == NodeKind::ForOf ? Opcode::GetIterator : Opcode::GetAsyncIterator, iterator, value);
}

void FunctionCompiler::emit_for_each_step(const ForEach& node, Register iterator, Register value, Label& done) {
  const Span head = head_of(node, *node.subject);
  mark_statement(head);
  out_.locate(head, node.target->kind == NodeKind::Declaration ? node.target->as<Declaration>().declarators[0]->begin
                                                               : node.target->begin);
  if (node.kind != NodeKind::ForAwait) {
    return out_.jump(done, node.kind == NodeKind::ForIn ? Opcode::ForInNext : Opcode::IteratorStep, value, iterator);
  }
  const Temporaries temporaries(out_);
  const Register result = out_.allocate();
  emit_method_call(result, iterator + 1, iterator);
  out_.emit(Opcode::Await, result, result);
  emit_result_test(result, done);
  out_.emit(Opcode::GetProperty, value, result, text_constant(u"value"));
}

/// Jumps if an iterator's result says that it is done.
void FunctionCompiler::emit_result_test(Register result, Label& done) {
  const Temporaries temporaries(out_);
  const Register is_done = out_.allocate();
  out_.emit(Opcode::CheckIteratorResult, result);
  out_.emit(Opcode::GetProperty, is_done, result, text_constant(u"done"));
  out_.jump(done, Opcode::JumpTruthy, is_done, 1);
}

} // namespace loopline::js::compiler
