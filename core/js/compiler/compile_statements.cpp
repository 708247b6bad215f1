// Statements other than loops and jumps.
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {

void FunctionCompiler::emit_statements(NodeList statements) {
  for (const Node* statement : statements)
    emit_statement(*statement);
}

void FunctionCompiler::emit_statement(const Node& node) {
  const Temporaries temporaries(out_);
  if (node.kind >= NodeKind::If && node.kind <= NodeKind::With) reset_completion();
  switch (node.kind) {
  case NodeKind::ExpressionStatement: return emit_expression_statement(node.as<Unary>());
  case NodeKind::Return: return emit_return_statement(node.as<Unary>());
  case NodeKind::Throw: return emit_throw(node.as<Unary>());
  case NodeKind::Declaration: mark_statement(node); return emit_declaration(node.as<Declaration>());
  case NodeKind::FunctionDeclaration: return emit_block_function_copy(node.as<FunctionDeclaration>());
  case NodeKind::Block:
  case NodeKind::StaticBlock: return emit_block(node.as<Block>());
  case NodeKind::Property: return emit_field(node.as<Property>());
  case NodeKind::If: return emit_if(node.as<Conditional>());
  case NodeKind::While:
  case NodeKind::DoWhile:
  case NodeKind::For: return emit_loop(node.as<Loop>());
  case NodeKind::ForIn:
  case NodeKind::ForOf:
  case NodeKind::ForAwait: return emit_for_each(node.as<ForEach>());
  case NodeKind::Switch: return emit_switch(node.as<Switch>());
  case NodeKind::Try: return emit_try(node.as<Try>());
  case NodeKind::With: return emit_with(node.as<With>());
  case NodeKind::Labelled: return emit_labelled(node.as<Labelled>());
  case NodeKind::Break:
  case NodeKind::Continue: return emit_jump_statement(node.as<Labelled>());
  default: return;
  }
}

/// Starts a step that a viewer sees.
void FunctionCompiler::mark_statement(Span span) {
  out_.locate(span);
  if (!compilation_.options.mark_statements) return;
  out_.emit(Opcode::Statement, static_cast<int32_t>(span.begin), static_cast<int32_t>(span.end));
}

/// https://tc39.es/ecma262/#sec-updateempty
void FunctionCompiler::reset_completion() {
  if (completion_ != no_register) out_.emit(Opcode::LoadUndefined, completion_);
}

void FunctionCompiler::emit_expression_statement(const Unary& node) {
  const bool is_directive = node.operand->kind == NodeKind::String;
  if (!is_directive) mark_statement(node);
  if (completion_ != no_register) {
    out_.move(completion_, emit_value(*node.operand));
  } else if (!is_directive) {
    emit_effect(*node.operand);
  }
}

void FunctionCompiler::emit_throw(const Unary& node) {
  mark_statement(node);
  const Register value = emit_value(*node.operand);
  out_.locate(node);
  out_.emit(Opcode::Throw, value);
}

void FunctionCompiler::emit_declaration(const Declaration& node) {
  const Write write = node.keyword == TokenType::Var ? Write::Assign : Write::Initialize;
  for (const Node* item : node.declarators) {
    const Temporaries temporaries(out_);
    const auto& declarator = item->as<Declarator>();
    if (declarator.value != nullptr) {
      emit_simple_assignment(*declarator.target, *declarator.value, write, declarator.value->begin);
    } else if (write == Write::Initialize) {
      Register value = no_register;
      const Reference reference = begin_element(*declarator.target, write, value);
      out_.emit(Opcode::LoadUndefined, value);
      store(reference, value, write);
    }
  }
}

void FunctionCompiler::emit_block_function_copy(const FunctionDeclaration& node) {
  if (node.hoisted_var != nullptr) emit_binding(*node.hoisted_var, emit_value(*node.binding), Write::Assign);
}

void FunctionCompiler::emit_block(const Block& node) {
  const Temporaries temporaries(out_);
  const size_t first_local = enter_scope(*node.scope);
  emit_statements(node.statements);
  leave_scope(first_local);
}

void FunctionCompiler::emit_if(const Conditional& node) {
  Label done;
  const Node* rung = &node;
  while (rung != nullptr && rung->kind == NodeKind::If) {
    const auto& branch = rung->as<Conditional>();
    Label otherwise;
    mark_statement(head_of(branch, *branch.test));
    emit_branch(*branch.test, false, otherwise);
    emit_statement(*branch.consequent);
    rung = branch.alternate;
    if (rung != nullptr) out_.jump(done);
    out_.bind(otherwise);
  }
  if (rung != nullptr) emit_statement(*rung);
  out_.bind(done);
}

/// A statement's text up to the parenthesis after `last`.
Span FunctionCompiler::head_of(const Node& statement, const Node& last) const {
  return {statement.begin, last.end + (compilation_.unit.source[last.end] == ')' ? 1 : 0)};
}

void FunctionCompiler::emit_switch(const Switch& node) {
  mark_statement(head_of(node, *node.subject));
  const Register subject = emit_stable(*node.subject, node);
  const size_t first_local = enter_scope(*node.scope);
  push_control(node);
  std::vector<Label> entries(node.cases.size());
  Label* fallback = nullptr;
  for (size_t index = 0; index < entries.size(); ++index) {
    const Temporaries temporaries(out_);
    const Node* test = node.cases[index]->as<Case>().test;
    if (test == nullptr) {
      fallback = &entries[index];
    } else if (const auto integer = small_integer(*test)) {
      out_.jump(entries[index], Opcode::JumpStrictEqualInt, subject, *integer, 1);
    } else {
      out_.jump(entries[index], Opcode::JumpStrictEqual, subject, emit_value(*test), 1);
    }
  }
  out_.jump(fallback != nullptr ? *fallback : controls_.back().break_label);
  for (size_t index = 0; index < entries.size(); ++index) {
    out_.bind(entries[index]);
    emit_statements(node.cases[index]->as<Case>().statements);
  }
  pop_control();
  leave_scope(first_local);
}

void FunctionCompiler::emit_with(const With& node) {
  mark_statement(head_of(node, *node.object));
  const Register object = emit_fresh(*node.object);
  out_.locate(node);
  out_.emit(Opcode::ToObject, object, object);
  place(*node.scope->object, object);
  emit_statement(*node.body);
}

} // namespace loopline::js::compiler
