// Property accesses, calls and `new`. https://tc39.es/ecma262/#sec-left-hand-side-expressions
#include "js/syntax/parser.hpp"

namespace loopline::js::syntax {
namespace {

bool is_named(const Node& node, TokenType word) {
  return node.kind == NodeKind::Identifier && node.as<Identifier>().name->word == word;
}

/// V8 places a call at such a callee's last word, and any other at its parenthesis.
bool ends_with_identifier(const Node& callee) {
  if (callee.parenthesized) return false;
  if (callee.kind != NodeKind::Member && callee.kind != NodeKind::SuperMember)
    return callee.kind == NodeKind::Identifier;
  const auto& member = callee.as<Member>();
  return !member.is_computed && member.key->kind == NodeKind::String &&
         !is_reserved_word(member.key->as<Text>().value->word);
}

} // namespace

Node* Parser::parse_chain(Node* base, bool allows_calls) {
  bool has_optional_link = false;
  while (true) {
    if (at(TokenType::QuestionDot) && !allows_calls) fail(token_, "Invalid optional chain from new expression");
    const bool is_optional = eat(TokenType::QuestionDot);
    has_optional_link = has_optional_link || is_optional;
    if (at_template()) {
      if (has_optional_link) fail(token_, "Invalid tagged template on optional chain");
      auto* call = make<Call>(NodeKind::TaggedTemplate, base->begin);
      call->base = base;
      call->position = token_.begin;
      call->arguments = list_of(parse_template(true));
      base = finish(call);
    } else if (allows_calls && at(TokenType::LeftParen)) {
      base = parse_call(base, is_optional);
    } else if (is_optional || at(TokenType::Dot) || at(TokenType::LeftBracket)) {
      auto* member = make<Member>(NodeKind::Member, base->begin);
      member->is_optional = is_optional;
      base = parse_member(base, member);
    } else {
      return has_optional_link ? wrap(NodeKind::OptionalChain, base->begin, base) : base;
    }
  }
}

Member* Parser::parse_member(Node* base, Member* member) {
  member->base = base;
  member->position = token_.begin;
  if (eat(TokenType::LeftBracket)) {
    const Nested nested(*this);
    member->is_computed = true;
    member->key = parse_expression();
    expect(TokenType::RightBracket);
    return finish(member);
  }
  if (!member->is_optional) advance();
  member->position = token_.begin;
  if (at(TokenType::PrivateName)) {
    if (member->kind == NodeKind::SuperMember) fail(token_, "Unexpected private field");
    member->key = parse_private_name();
  } else {
    if (!at_name()) fail_unexpected();
    member->key = make_string(token_.name, token_);
    advance();
  }
  return finish(member);
}

Call* Parser::parse_call(Node* callee, bool is_optional) {
  auto* call = make<Call>(NodeKind::Call, callee->begin);
  call->base = callee;
  call->is_optional = is_optional;
  call->position = !is_optional && ends_with_identifier(*callee) ? previous_.begin : token_.begin;
  if (!is_optional && is_named(*callee, TokenType::Eval)) {
    call->eval_scope = scope_;
    call->eval_allowances = context_.allowances;
    call->is_strict_eval = context_.is_strict;
    scopes_.note_direct_eval(*scope_, context_.is_strict);
  }
  call->arguments = parse_arguments(is_named(*callee, TokenType::Async));
  return finish(call);
}

NodeList Parser::parse_arguments(bool may_be_parameters) {
  const Nested nested(*this);
  const PendingError outer = pattern_only_;
  if (!may_be_parameters) pattern_only_ = {};
  const size_t mark = items_.size();
  advance();
  while (!at(TokenType::RightParen)) {
    items_.push_back(parse_spread_or_assignment());
    if (!may_be_parameters) report_pattern_only_syntax();
    if (!eat(TokenType::Comma)) break;
  }
  if (!may_be_parameters) pattern_only_ = outer;
  constexpr size_t max_arguments = 65535;
  if (items_.size() - mark > max_arguments) {
    fail(previous_, "Too many arguments in function call (only 65535 allowed)");
  }
  if (!eat(TokenType::RightParen)) fail(previous_, "missing ) after argument list");
  return take_list(mark);
}

Node* Parser::parse_new() {
  const uint32_t start = token_.begin;
  advance();
  if (eat(TokenType::Dot)) {
    if (at(TokenType::Identifier) && token_.escaped && token_.name->word == TokenType::Target) {
      fail({start, token_.end}, "'new.target' must not contain escaped characters");
    }
    expect_word(TokenType::Target);
    if (!context_.allowances.new_target) fail(previous_, "new.target expression is not allowed here");
    return refer(NodeKind::NewTarget, scopes_.hidden().new_target, from(start));
  }
  auto* node = make<Call>(NodeKind::New, start);
  node->position = start;
  {
    const Nested nested(*this);
    Node* first = nullptr;
    if (at(TokenType::Super)) {
      first = parse_super(false);
    } else {
      first = at(TokenType::Import) ? parse_import_expression(false) : parse_primary();
    }
    node->base = parse_chain(first, false);
  }
  if (at(TokenType::LeftParen)) node->arguments = parse_arguments(false);
  return finish(node);
}

Node* Parser::parse_super(bool allows_call) {
  const Span keyword = token_;
  const HiddenNames& hidden = scopes_.hidden();
  advance();
  if (context_.allowances.super_member && (at(TokenType::Dot) || at(TokenType::LeftBracket))) {
    auto* member = make<SuperMember>(NodeKind::SuperMember, keyword.begin);
    member->home_object = refer(NodeKind::Identifier, hidden.home_object, keyword);
    return parse_member(refer(NodeKind::This, hidden.self, keyword), member);
  }
  if (!allows_call || !context_.allowances.super_call || !at(TokenType::LeftParen)) {
    fail(keyword, "'super' keyword unexpected here");
    return invalid();
  }
  auto* call = make<SuperCall>(NodeKind::SuperCall, keyword.begin);
  call->position = keyword.begin;
  call->base = refer(NodeKind::Identifier, hidden.callee, keyword);
  call->new_target = refer(NodeKind::NewTarget, hidden.new_target, keyword);
  call->self = refer(NodeKind::This, hidden.self, keyword);
  call->self->is_assigned = true;
  call->field_initializer = refer(NodeKind::Identifier, hidden.field_initializer, keyword);
  call->arguments = parse_arguments(false);
  return finish(call);
}

Node* Parser::parse_import_expression(bool allows_call) {
  const uint32_t start = token_.begin;
  const bool is_module = options_.goal == Goal::Module;
  advance();
  if (eat(TokenType::Dot)) {
    if (at(TokenType::Identifier) && token_.escaped && token_.name->word == TokenType::Meta) {
      fail({start, token_.end}, "'import.meta' must not contain escaped characters");
    }
    expect_word(TokenType::Meta);
    if (!is_module) fail(previous_, "Cannot use 'import.meta' outside a module");
    return make<Node>(NodeKind::ImportMeta, start);
  }
  if (!at(TokenType::LeftParen)) {
    if (!is_module) fail(previous_, "Cannot use import statement outside a module");
    fail_unexpected();
  }
  if (!allows_call) fail(previous_, "Cannot use new with import");
  advance();
  if (at(TokenType::RightParen)) fail(previous_, "import() requires a specifier");
  const Nested nested(*this);
  auto* node = make<ImportCall>(NodeKind::ImportCall, start);
  node->specifier = parse_assignment();
  if (eat(TokenType::Comma) && !at(TokenType::RightParen)) {
    node->options = parse_assignment();
    eat(TokenType::Comma);
  }
  expect(TokenType::RightParen);
  return finish(node);
}

} // namespace loopline::js::syntax
