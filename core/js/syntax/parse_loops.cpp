// https://tc39.es/ecma262/#sec-iteration-statements
#include "js/syntax/parser.hpp"

#include <utility>

namespace loopline::js::syntax {

Node* Parser::parse_loop() {
  // `continue` may name any of the labels that lead straight to this loop.
  uint32_t start = token_.begin;
  for (auto label = labels_.rbegin(); label != labels_.rend() && label->head.end == start; ++label) {
    label->names_loop = true;
    start = label->head.begin;
  }
  if (at(TokenType::For)) return parse_for();

  auto* node = make<Loop>(at(TokenType::Do) ? NodeKind::DoWhile : NodeKind::While, token_.begin);
  advance();
  if (node->kind == NodeKind::While) {
    node->test = parse_condition();
    node->body = parse_loop_body();
  } else {
    node->body = parse_loop_body();
    expect(TokenType::While);
    node->test = parse_condition();
    eat(TokenType::Semicolon);
  }
  return finish(node);
}

Node* Parser::parse_loop_body() {
  const bool was_loop = std::exchange(context_.in_loop, true);
  const bool was_breakable = std::exchange(context_.in_breakable, true);
  Node* body = parse_substatement();
  context_.in_loop = was_loop;
  context_.in_breakable = was_breakable;
  return body;
}

Node* Parser::parse_for() {
  const uint32_t start = token_.begin;
  advance();
  const bool is_await = context_.allows_await && eat_word(TokenType::Await);
  if (is_await) context_.function->is_async = true;
  expect(TokenType::LeftParen);
  open_scope(ScopeKind::Block);
  Node* head = at(TokenType::Semicolon) && !is_await ? nullptr : parse_for_head(is_await);
  if (head != nullptr && (is_await || at_in_or_of())) return parse_for_each(start, head, is_await);

  auto* node = make<Loop>(NodeKind::For, start);
  node->scope = scope_;
  node->init = head;
  expect(TokenType::Semicolon);
  if (!at(TokenType::Semicolon)) node->test = parse_expression();
  expect(TokenType::Semicolon);
  if (!at(TokenType::RightParen)) node->update = parse_expression();
  expect(TokenType::RightParen);
  node->body = parse_loop_body();
  close_scope();
  return finish(node);
}

/// Reads up to the first `;`, `in` or `of`.
Node* Parser::parse_for_head(bool is_await) {
  if (at(TokenType::Var) || at(TokenType::Const) || at_let_declaration()) {
    Declaration* declaration = parse_declaration(In::Excluded);
    if (is_await || at_in_or_of()) check_for_each_declaration(*declaration, is_await);
    return declaration;
  }
  const bool starts_with_let = at_word(TokenType::Let);
  const PendingError outer = std::exchange(pattern_only_, {});
  Node* head = parse_assignment_or_pattern(In::Excluded);
  if (at_word(TokenType::Of)) {
    if (starts_with_let) fail(*head, "The left-hand side of a for-of loop may not start with 'let'.");
    if (!is_await && text_of(*head) == u"async") fail(*head, "The left-hand side of a for-of loop may not be 'async'.");
  }
  if (at_in_or_of() && head->is_pattern()) {
    check_pattern(*head);
  } else {
    report_pattern_only_syntax();
    if (!is_await) head = parse_sequence_after(head, In::Excluded);
    if (at_in_or_of()) check_target(*head, "Invalid left-hand side in for-loop");
  }
  pattern_only_ = outer;
  return head;
}

void Parser::check_for_each_declaration(const Declaration& declaration, bool is_await) {
  std::u16string_view loop = at(TokenType::In) ? u"for-in" : u"for-of";
  if (is_await) loop = u"for-await-of";
  const auto& first = declaration.declarators[0]->as<Declarator>();
  if (declaration.declarators.size() > 1) {
    fail(from(first.begin), "Invalid left-hand side in % loop: Must have a single binding.", loop);
  }
  // https://tc39.es/ecma262/#sec-initializers-in-forin-statement-heads
  const bool allows_value = at(TokenType::In) && declaration.keyword == TokenType::Var && !context_.is_strict &&
                            first.target->kind == NodeKind::Identifier;
  if (first.value != nullptr && !allows_value) {
    fail(first, "% loop variable declaration may not have an initializer.", loop);
  }
}

Node* Parser::parse_for_each(uint32_t start, Node* target, bool is_await) {
  auto* node = make<ForEach>(is_await ? NodeKind::ForAwait : NodeKind::ForOf, start);
  node->scope = scope_;
  node->target = target;
  if (!is_await && eat(TokenType::In)) {
    node->kind = NodeKind::ForIn;
    node->subject = parse_expression();
  } else {
    expect_word(TokenType::Of);
    node->subject = parse_assignment();
  }
  // The loop's variables are in their dead zone while the subject is evaluated.
  for (Variable* variable : scope_->variables) {
    variable->initialized_at = previous_.end;
  }
  expect(TokenType::RightParen);
  node->body = parse_loop_body();
  close_scope();
  return finish(node);
}

} // namespace loopline::js::syntax
