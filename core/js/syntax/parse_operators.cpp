// Expressions from the comma down to unary operators. https://tc39.es/ecma262/#sec-ecmascript-language-expressions
#include "js/syntax/parser.hpp"

#include <utility>

namespace loopline::js::syntax {
namespace {

bool is_unary_operator(TokenType type) {
  using enum TokenType;
  return type == Not || type == BitNot || type == Plus || type == Minus || type == Typeof || type == Void ||
         type == Delete;
}

bool is_update_operator(TokenType type) {
  return type == TokenType::Increment || type == TokenType::Decrement;
}

/// `??` does not mix with `||` or `&&` without parentheses.
bool mixes_coalesce(TokenType op, const Node& left) {
  return is_logical(op) && left.kind == NodeKind::Logical && !left.parenthesized &&
         (op == TokenType::Coalesce) != (left.as<Binary>().op == TokenType::Coalesce);
}

int right_operand_precedence(TokenType op) {
  if (op == TokenType::Coalesce) return binary_precedence(TokenType::BitOr);
  return binary_precedence(op) + (op == TokenType::Power ? 0 : 1);
}

} // namespace

// Every level of nesting passes through these two, and a browser gives WASM little stack: they get no frames.

[[gnu::always_inline]] inline Node* Parser::parse_unary() {
  if (is_unary_operator(token_.type) || is_update_operator(token_.type) ||
      (context_.allows_await && at_word(TokenType::Await))) {
    return parse_prefix_operator();
  }
  Node* operand = parse_chain(parse_primary(), true);
  return is_update_operator(token_.type) && !token_.newline_before ? parse_postfix_after(operand) : operand;
}

[[gnu::always_inline]] inline Node* Parser::parse_binary(int lowest, In in) {
  Node* left = at(TokenType::PrivateName) ? parse_private_in(lowest, in) : parse_unary();
  return binary_precedence(token_.type) >= lowest ? parse_binary_after(left, lowest, in) : left;
}

Node* Parser::parse_expression(In in) {
  return parse_sequence_after(parse_assignment(in), in);
}

Node* Parser::parse_sequence_after(Node* first, In in) {
  if (!at(TokenType::Comma)) return first;
  auto* sequence = make<Sequence>(NodeKind::Sequence, first->begin);
  const size_t mark = items_.size();
  items_.push_back(first);
  while (eat(TokenType::Comma))
    items_.push_back(parse_assignment(in));
  sequence->expressions = take_list(mark);
  return finish(sequence);
}

Node* Parser::parse_assignment(In in) {
  const PendingError outer = std::exchange(pattern_only_, {});
  Node* node = parse_assignment_or_pattern(in);
  report_pattern_only_syntax();
  pattern_only_ = outer;
  return node;
}

void Parser::report_pattern_only_syntax() {
  if (pattern_only_.message != nullptr) fail(pattern_only_.span, pattern_only_.message);
}

/// Leaves `pattern_only_` set if the result is valid only as a part of a pattern.
Node* Parser::parse_assignment_or_pattern(In in) {
  if (context_.allows_yield && at_word(TokenType::Yield)) return parse_yield(in);
  const uint32_t start = token_.begin;
  if (!known_arrows_.empty() && known_arrows_.contains(start)) return parse_arrow(in);

  const bool is_rung = start == rung_start_;
  const size_t references = scopes_.reference_count();
  const uint32_t arrows = arrow_count_;
  const PendingError outer = std::exchange(pattern_only_, {});
  Node* node = parse_binary(1, in);
  if (at(TokenType::Question) && !is_rung) node = parse_conditional_after(node, in);

  if (at(TokenType::Arrow)) {
    // What looked like an expression was parameters: read it again as such.
    check_arrow_head(*node);
    if (arrow_count_ != arrows) {
      known_arrows_.insert(start);
      reread_ += token_.begin - start;
      if (reread_ > max_syntax_expansion) refuse("Too much code is nested in the parameters of arrow functions");
    }
    scopes_.forget_references_after(references);
    rewind(start);
    pattern_only_ = outer;
    return parse_arrow(in);
  }
  if (is_assignment(token_.type)) node = parse_assignment_after(node, in);
  if (!node->is_pattern()) report_pattern_only_syntax();
  if (outer.message != nullptr) pattern_only_ = outer;
  return node;
}

Node* Parser::parse_assignment_after(Node* target, In in) {
  auto* node = make<Binary>(NodeKind::Assign, target->begin);
  node->op = token_.type;
  node->operator_position = token_.begin;
  node->left = target;
  if (at(TokenType::Assign) && target->is_pattern()) {
    check_pattern(*target);
    pattern_only_ = {};
  } else {
    check_target(*target, "Invalid left-hand side in assignment", !is_logical(operator_of_assignment(node->op)));
  }
  advance();
  const Nested nested(*this);
  node->right = parse_assignment(in);
  return finish(node);
}

Node* Parser::parse_yield(In in) {
  using enum TokenType;
  if (context_.in_parameters) fail(token_, "Yield expression not allowed in formal parameter");
  auto* node = make<Unary>(NodeKind::Yield, token_.begin);
  advance();
  const bool is_bare =
      at_statement_end() || at(RightParen) || at(RightBracket) || at(Comma) || at(Colon) || at(TokenType::In);
  if (!is_bare) {
    if (eat(Star)) node->op = Star;
    const Nested nested(*this);
    node->operand = parse_assignment(in);
  }
  return finish(node);
}

Node* Parser::parse_conditional_after(Node* test, In in) {
  // A ladder of conditionals leans to the right. Each rung stops before the next `?`, so that this loop climbs it.
  const size_t mark = items_.size();
  while (eat(TokenType::Question)) {
    auto* node = make<Conditional>(NodeKind::Conditional, test->begin);
    if (items_.size() > mark) items_.back()->as<Conditional>().alternate = node;
    items_.push_back(node);
    node->test = test;
    const Nested nested(*this);
    node->consequent = parse_assignment();
    expect(TokenType::Colon);
    rung_start_ = token_.begin;
    test = node->alternate = parse_assignment(in);
  }
  return finish_ladder(mark);
}

/// Precedence climbing: operators of equal precedence are joined by the loop, and only tighter ones recurse.
Node* Parser::parse_binary_after(Node* left, int lowest, In in) {
  while (binary_precedence(token_.type) >= lowest && (in == In::Allowed || !at(TokenType::In))) {
    const TokenType op = token_.type;
    if (mixes_coalesce(op, *left)) fail_unexpected();
    auto* node = make<Binary>(is_logical(op) ? NodeKind::Logical : NodeKind::Binary, left->begin);
    node->op = op;
    node->operator_position = token_.begin;
    node->left = left;
    advance();
    const Nested nested(*this, lowest > 1);
    node->right = parse_binary(right_operand_precedence(op), in);
    left = finish(node);
  }
  return left;
}

Node* Parser::parse_private_in(int lowest, In in) {
  const int precedence = binary_precedence(TokenType::In);
  if (lowest > precedence || in == In::Excluded || peek().type != TokenType::In) {
    fail_unexpected();
    return invalid();
  }
  auto* node = make<Binary>(NodeKind::PrivateIn, token_.begin);
  node->left = parse_private_name();
  node->operator_position = token_.begin;
  advance();
  node->right = parse_binary(precedence + 1, in);
  return finish(node);
}

Node* Parser::parse_postfix_after(Node* operand) {
  check_target(*operand, "Invalid left-hand side expression in postfix operation");
  const TokenType op = token_.type;
  advance();
  Unary* node = wrap(NodeKind::Postfix, operand->begin, operand);
  node->op = op;
  return node;
}

Node* Parser::parse_prefix_operator() {
  auto* node = make<Unary>(is_update_operator(token_.type) ? NodeKind::Prefix : NodeKind::Unary, token_.begin);
  node->op = token_.type;
  if (at(TokenType::Identifier)) {
    node->kind = NodeKind::Await;
    if (context_.in_parameters) fail(token_, "Illegal await-expression in formal parameters of async function");
    context_.function->is_async = true; // This is what makes a module asynchronous.
  }
  advance();
  const Nested nested(*this);
  node->operand = parse_unary();
  check_unary(*finish(node));
  return node;
}

void Parser::check_unary(const Unary& node) {
  if (node.kind == NodeKind::Prefix) {
    check_target(*node.operand, "Invalid left-hand side expression in prefix operation");
    return;
  }
  if (node.op == TokenType::Delete) {
    const Node* operand = node.operand;
    if (operand->kind == NodeKind::Identifier && context_.is_strict) {
      fail(previous_, "Delete of an unqualified identifier in strict mode.");
    }
    if (operand->kind == NodeKind::OptionalChain) operand = operand->as<Unary>().operand;
    if (operand->kind == NodeKind::Member && operand->as<Member>().key->kind == NodeKind::PrivateName) {
      fail(previous_, "Private fields can not be deleted");
    }
  }
  if (at(TokenType::Power)) {
    fail({node.begin, token_.end}, "Unary operator used immediately before exponentiation expression. Parenthesis must "
                                   "be used to disambiguate operator precedence");
  }
}

} // namespace loopline::js::syntax
