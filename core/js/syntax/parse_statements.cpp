// Statements other than loops. https://tc39.es/ecma262/#sec-ecmascript-language-statements-and-declarations
#include "js/syntax/parser.hpp"

#include <utility>

namespace loopline::js::syntax {
namespace {

constexpr const char* misplaced_lexical = "Lexical declaration cannot appear in a single-statement context";

} // namespace

Node* Parser::parse_statement_list_item() {
  if (at(TokenType::Function) || at_async_function()) return parse_function_declaration();
  if (at(TokenType::Class)) return parse_class_declaration();
  if (at(TokenType::Const) || at_let_declaration()) return parse_variable_statement();
  return parse_statement(true);
}

/// In sloppy code `let` can also be a variable.
bool Parser::at_let_declaration() {
  if (!at_word(TokenType::Let)) return false;
  const TokenType next = peek().type;
  return next == TokenType::Identifier || next == TokenType::LeftBracket || next == TokenType::LeftBrace;
}

Node* Parser::parse_statement(bool allows_labelled_function) {
  switch (token_.type) {
  case TokenType::LeftBrace: return parse_block();
  case TokenType::Semicolon: advance(); return make<Node>(NodeKind::Empty, previous_.begin);
  case TokenType::Var: return parse_variable_statement();
  case TokenType::If: return parse_if();
  case TokenType::For:
  case TokenType::While:
  case TokenType::Do: return parse_loop();
  case TokenType::Switch: return parse_switch();
  case TokenType::Break:
  case TokenType::Continue: return parse_jump();
  case TokenType::Return: return parse_return();
  case TokenType::Throw: return parse_throw();
  case TokenType::Try: return parse_try();
  case TokenType::With: return parse_with();
  case TokenType::Debugger:
    advance();
    expect_semicolon();
    return make<Node>(NodeKind::Empty, previous_.begin);
  default: return parse_expression_statement(allows_labelled_function);
  }
}

/// The body of another statement. With its braces it counts as one level of nesting, not two.
Node* Parser::parse_substatement() {
  const Nested nested(*this, !at(TokenType::LeftBrace));
  return parse_statement();
}

Block* Parser::parse_block(ScopeKind kind) {
  const Nested nested(*this);
  auto* node = make<Block>(NodeKind::Block, token_.begin);
  node->scope = open_scope(kind);
  const size_t mark = items_.size();
  expect(TokenType::LeftBrace);
  while (continues_until(TokenType::RightBrace))
    items_.push_back(parse_statement_list_item());
  expect(TokenType::RightBrace);
  node->statements = take_list(mark);
  close_scope();
  return finish(node);
}

Node* Parser::parse_expression_statement(bool allows_labelled_function) {
  if (at(TokenType::Identifier) && peek().type == TokenType::Colon) return parse_labelled(allows_labelled_function);
  if (at(TokenType::Function)) {
    fail(token_, context_.is_strict
                     ? "In strict mode code, functions can only be declared at top level or inside a block."
                     : "In non-strict mode code, functions can only be declared at top level, inside a block, or as "
                       "the body of an if statement.");
  }
  if (at_async_function()) fail(token_, "Async functions can only be declared at the top level or inside a block.");
  if (at(TokenType::Class)) fail_unexpected();
  if (at_let_declaration() && (lookahead_.type == TokenType::LeftBracket || !lookahead_.newline_before)) {
    fail(token_, misplaced_lexical);
  }
  const uint32_t start = token_.begin;
  Node* expression = parse_expression();
  expect_semicolon();
  return wrap(NodeKind::ExpressionStatement, start, expression);
}

Node* Parser::parse_labelled(bool allows_function) {
  const Nested nested(*this);
  auto* node = make<Labelled>(NodeKind::Labelled, token_.begin);
  node->label = parse_identifier()->name;
  if (find_label(node->label) != nullptr) fail(previous_, "Label '%' has already been declared", node->label->text);
  advance();
  labels_.push_back({.name = node->label, .head = {node->begin, token_.begin}});
  if (allows_function && at(TokenType::Function) && !context_.is_strict) {
    node->body = parse_plain_function_declaration();
  } else {
    node->body = parse_statement(allows_function);
  }
  labels_.pop_back();
  return finish(node);
}

/// A function after a label or as the branch of an `if`, which sloppy code allows.
Node* Parser::parse_plain_function_declaration() {
  if (peek().type == TokenType::Star) {
    fail(lookahead_, "Generators can only be declared at the top level or inside a block.");
  }
  return parse_function_declaration();
}

const Parser::Label* Parser::find_label(Name name) const {
  for (size_t index = context_.first_label; index < labels_.size(); ++index) {
    if (labels_[index].name == name) return &labels_[index];
  }
  return nullptr;
}

Node* Parser::parse_variable_statement() {
  Declaration* node = parse_declaration(In::Allowed);
  expect_semicolon();
  return finish(node);
}

/// With `in` excluded this is the head of a `for`, whose variables may get their values from the loop.
Declaration* Parser::parse_declaration(In in) {
  auto* node = make<Declaration>(NodeKind::Declaration, token_.begin);
  node->keyword = token_.name->word;
  VariableKind kind = VariableKind::Var;
  if (!at(TokenType::Var)) kind = at(TokenType::Const) ? VariableKind::Const : VariableKind::Let;
  const size_t mark = items_.size();
  advance();
  do {
    auto* declarator = make<Declarator>(NodeKind::Declarator, token_.begin);
    const size_t first_declared = declared_.size();
    declarator->target = parse_binding_target(kind);
    if (eat(TokenType::Assign)) {
      declarator->value = parse_assignment(in);
    } else if (in == In::Allowed || !at_in_or_of()) {
      if (declarator->target->is_pattern())
        fail(*declarator->target, "Missing initializer in destructuring declaration");
      if (kind == VariableKind::Const) fail(*declarator->target, "Missing initializer in const declaration");
    }
    mark_initialized(first_declared);
    items_.push_back(finish(declarator));
  } while (eat(TokenType::Comma));
  node->declarators = take_list(mark);
  return finish(node);
}

Node* Parser::parse_condition() {
  expect(TokenType::LeftParen);
  Node* test = parse_expression();
  expect(TokenType::RightParen);
  return test;
}

Node* Parser::parse_if() {
  // An `else if` ladder is climbed by this loop, however long it is.
  const size_t mark = items_.size();
  while (true) {
    auto* node = make<Conditional>(NodeKind::If, token_.begin);
    if (items_.size() > mark) items_.back()->as<Conditional>().alternate = node;
    items_.push_back(node);
    advance();
    node->test = parse_condition();
    node->consequent = parse_branch();
    if (!eat(TokenType::Else)) break;
    if (!at(TokenType::If)) {
      node->alternate = parse_branch();
      break;
    }
  }
  return finish_ladder(mark);
}

/// Ends every rung from index `first` of the items at the last token read, and returns the top one.
Node* Parser::finish_ladder(size_t first) {
  Node* top = items_[first];
  for (; items_.size() > first; items_.pop_back())
    finish(items_.back());
  return top;
}

/// https://tc39.es/ecma262/#sec-functiondeclarations-in-ifstatement-statement-clauses
Node* Parser::parse_branch() {
  if (!at(TokenType::Function) || context_.is_strict) return parse_substatement();
  auto* block = make<Block>(NodeKind::Block, token_.begin);
  block->scope = open_scope(ScopeKind::Block);
  block->statements = list_of(parse_plain_function_declaration());
  close_scope();
  return finish(block);
}

Node* Parser::parse_switch() {
  const Nested nested(*this);
  auto* node = make<Switch>(NodeKind::Switch, token_.begin);
  advance();
  node->subject = parse_condition();
  node->scope = open_scope(ScopeKind::Switch);
  const bool was_breakable = std::exchange(context_.in_breakable, true);
  const size_t mark = items_.size();
  bool has_default = false;
  expect(TokenType::LeftBrace);
  while (continues_until(TokenType::RightBrace)) {
    if (at(TokenType::Default) && std::exchange(has_default, true)) {
      fail(token_, "More than one default clause in switch statement");
    }
    items_.push_back(parse_case());
  }
  expect(TokenType::RightBrace);
  node->cases = take_list(mark);
  context_.in_breakable = was_breakable;
  close_scope();
  return finish(node);
}

Node* Parser::parse_case() {
  auto* node = make<Case>(NodeKind::Case, token_.begin);
  if (!eat(TokenType::Default)) {
    expect(TokenType::Case);
    node->test = parse_expression();
  }
  expect(TokenType::Colon);
  const size_t mark = items_.size();
  while (continues_until(TokenType::RightBrace) && !at(TokenType::Case) && !at(TokenType::Default)) {
    items_.push_back(parse_statement_list_item());
  }
  node->statements = take_list(mark);
  return finish(node);
}

Node* Parser::parse_jump() {
  const bool is_break = at(TokenType::Break);
  auto* node = make<Labelled>(is_break ? NodeKind::Break : NodeKind::Continue, token_.begin);
  advance();
  if (!at_statement_end()) node->label = parse_identifier()->name;
  if (node->label == nullptr) {
    if (!is_break && !context_.in_loop)
      fail(previous_, "Illegal continue statement: no surrounding iteration statement");
    if (!context_.in_breakable) fail(previous_, "Illegal break statement");
  } else if (const Label* label = find_label(node->label); label == nullptr) {
    fail(previous_, "Undefined label '%'", node->label->text);
  } else if (!is_break && !label->names_loop) {
    fail(previous_, "Illegal continue statement: '%' does not denote an iteration statement", node->label->text);
  }
  expect_semicolon();
  return finish(node);
}

Node* Parser::parse_return() {
  const uint32_t start = token_.begin;
  if (!context_.allows_return) fail(token_, "Illegal return statement");
  advance();
  Node* value = at_statement_end() ? nullptr : parse_expression();
  expect_semicolon();
  return wrap(NodeKind::Return, start, value);
}

Node* Parser::parse_throw() {
  const uint32_t start = token_.begin;
  advance();
  if (token_.newline_before) fail(previous_, "Illegal newline after throw");
  Node* value = parse_expression();
  expect_semicolon();
  return wrap(NodeKind::Throw, start, value);
}

Node* Parser::parse_try() {
  auto* node = make<Try>(NodeKind::Try, token_.begin);
  advance();
  node->block = parse_block();
  if (!at(TokenType::Catch) && !at(TokenType::Finally)) fail(previous_, "Missing catch or finally after try");
  if (eat(TokenType::Catch)) {
    node->catch_scope = open_scope(ScopeKind::Catch);
    if (eat(TokenType::LeftParen)) {
      const size_t first_declared = declared_.size();
      node->parameter =
          parse_binding_target(at(TokenType::Identifier) ? VariableKind::CatchParameter : VariableKind::Let);
      mark_initialized(first_declared);
      expect(TokenType::RightParen);
    }
    node->handler = parse_block(ScopeKind::CatchBody);
    close_scope();
  }
  if (eat(TokenType::Finally)) node->finalizer = parse_block();
  return finish(node);
}

Node* Parser::parse_with() {
  auto* node = make<With>(NodeKind::With, token_.begin);
  if (context_.is_strict) fail(token_, "Strict mode code may not include a with statement");
  advance();
  node->object = parse_condition();
  node->scope = open_scope(ScopeKind::With);
  node->scope->object = scopes_.add(*scope_, scopes_.hidden().object, VariableKind::Hidden);
  node->body = parse_substatement();
  close_scope();
  return finish(node);
}

} // namespace loopline::js::syntax
