// Identifiers, binding patterns and assignment targets. https://tc39.es/ecma262/#sec-destructuring-binding-patterns
#include "js/syntax/parser.hpp"

namespace loopline::js::syntax {
namespace {

constexpr const char* invalid_destructuring_target = "Invalid destructuring assignment target";
constexpr const char* rest_must_be_last = "Rest element must be last element";

bool is_member(const Node& node) {
  return node.kind == NodeKind::Member || node.kind == NodeKind::SuperMember;
}

} // namespace

/// https://tc39.es/ecma262/#sec-identifiers-static-semantics-early-errors
bool Parser::is_identifier(const Token& token) const {
  if (token.type != TokenType::Identifier) return false;
  const TokenType word = token.name->word;
  if (word == TokenType::Await) return !context_.reserves_await;
  if (word == TokenType::Yield && context_.allows_yield) return false;
  return !context_.is_strict || !is_strict_reserved_word(word);
}

Identifier* Parser::make_identifier(NodeKind kind, Name name, Span span) {
  auto* node = make<Identifier>(kind, span.begin);
  node->end = span.end;
  node->name = name != nullptr ? name : scopes_.hidden().empty;
  node->scope = scope_;
  return node;
}

Identifier* Parser::refer(NodeKind kind, Name name, Span span) {
  Identifier* node = make_identifier(kind, name, span);
  scopes_.refer(*node);
  return node;
}

/// Reads an identifier that is neither declared nor queued as a use yet.
Identifier* Parser::parse_identifier() {
  if (!is_identifier(token_)) fail_unexpected();
  Identifier* node = make_identifier(NodeKind::Identifier, token_.name, token_);
  if (node->name->word == TokenType::Arguments && !context_.allowances.arguments) {
    fail(token_, "'arguments' is not allowed in class field initializer or static initialization block");
  }
  advance();
  return node;
}

Identifier* Parser::parse_reference() {
  Identifier* node = parse_identifier();
  scopes_.refer(*node);
  return node;
}

Identifier* Parser::parse_private_name() {
  Identifier* node = refer(NodeKind::PrivateName, token_.name, token_);
  advance();
  return node;
}

Identifier* Parser::parse_binding_name() {
  Identifier* node = parse_identifier();
  if (context_.is_strict && is_eval_or_arguments(node->name->word)) fail(*node, strict_eval_or_arguments);
  return node;
}

void Parser::declare(Identifier& identifier, VariableKind kind) {
  if (kind <= VariableKind::Const && identifier.name->word == TokenType::Let && scope_->kind != ScopeKind::Catch) {
    fail(identifier, "let is disallowed as a lexically bound name");
  }
  if (!scopes_.declare(identifier, kind)) {
    if (kind != VariableKind::Parameter) fail_redeclared(identifier);
    Identifier*& duplicate = context_.function->duplicate_parameter;
    if (duplicate == nullptr) duplicate = &identifier;
  }
  if (kind == VariableKind::Var) {
    // Its initializer is an ordinary assignment, which a `catch` parameter or a `with` object may receive.
    identifier.is_assigned = true;
    scopes_.refer(identifier);
  }
  if (kind <= VariableKind::Const || kind == VariableKind::Parameter) declared_.push_back(&identifier);
  if (is_exporting_ && scope_->kind == ScopeKind::Module) {
    export_local(identifier.name, identifier.name, identifier);
  }
}

void Parser::fail_redeclared(const Identifier& identifier) {
  // V8 marks the first letter alone, and has its own name for a default export.
  const Name name = identifier.name;
  fail({identifier.begin, identifier.begin + 1}, "Identifier '%' has already been declared",
       name == scopes_.hidden().default_export ? u".default" : name->text);
}

/// Ends the temporal dead zone of the names declared since `declared_` had that size, at the last token read.
void Parser::mark_initialized(size_t first_declared) {
  for (; declared_.size() > first_declared; declared_.pop_back()) {
    declared_.back()->variable->initialized_at = previous_.end;
  }
}

/// The statement `let binding = value`, for a class declaration or a default export.
Node* Parser::declare_value(Identifier& binding, Node* value, uint32_t start) {
  declare(binding, VariableKind::Let);
  mark_initialized(declared_.size() - 1);
  auto* declarator = make<Declarator>(NodeKind::Declarator, start);
  declarator->target = &binding;
  declarator->value = value;
  auto* declaration = make<Declaration>(NodeKind::Declaration, start);
  declaration->keyword = TokenType::Let;
  declaration->declarators = list_of(declarator);
  return declaration;
}

Node* Parser::parse_binding_target(VariableKind kind) {
  if (at(TokenType::LeftBracket)) return parse_array_binding(kind);
  if (at(TokenType::LeftBrace)) return parse_object_binding(kind);
  Identifier* name = parse_binding_name();
  declare(*name, kind);
  return name;
}

/// A target inside a pattern. V8 reads these as expressions first, which shows in its messages.
Node* Parser::parse_nested_target(VariableKind kind) {
  const bool is_name = at(TokenType::Identifier);
  if (is_name || at(TokenType::LeftBracket) || at(TokenType::LeftBrace)) {
    const TokenType next = is_name ? peek().type : TokenType::End;
    if (next != TokenType::Dot && next != TokenType::LeftBracket && next != TokenType::LeftParen) {
      return parse_binding_target(kind);
    }
  }
  Node* node = parse_assignment_or_pattern();
  fail(*node, is_member(*node) ? "Illegal property in declaration context" : invalid_destructuring_target);
  return node;
}

/// Wraps `target` with its default value, if one follows.
Node* Parser::parse_default(Node* target) {
  if (!at(TokenType::Assign)) return target;
  auto* node = make<Binary>(NodeKind::Assign, target->begin);
  node->op = TokenType::Assign;
  node->operator_position = token_.begin;
  node->left = target;
  advance();
  node->right = parse_assignment();
  return finish(node);
}

Node* Parser::parse_binding_rest(VariableKind kind, TokenType closer) {
  const uint32_t start = token_.begin;
  advance();
  const uint32_t target_start = token_.begin;
  Node* target = parse_default(parse_nested_target(kind));
  if (closer == TokenType::RightBrace && target->kind != NodeKind::Identifier) {
    fail(from(target_start), "`...` must be followed by an identifier in declaration contexts");
  }
  if (target->kind == NodeKind::Assign) fail(*target, invalid_destructuring_target);
  if (at(TokenType::Comma)) fail(closer == TokenType::RightBrace ? previous_ : from(start), rest_must_be_last);
  return wrap(NodeKind::Spread, start, target);
}

Node* Parser::parse_array_binding(VariableKind kind) {
  const Nested nested(*this);
  auto* node = make<Array>(NodeKind::Array, token_.begin);
  const size_t mark = items_.size();
  advance();
  while (continues_until(TokenType::RightBracket)) {
    if (at(TokenType::Comma)) {
      items_.push_back(make<Node>(NodeKind::Hole, previous_.end));
    } else if (at(TokenType::Ellipsis)) {
      items_.push_back(parse_binding_rest(kind, TokenType::RightBracket));
    } else {
      items_.push_back(parse_default(parse_nested_target(kind)));
    }
    if (!at(TokenType::RightBracket)) expect(TokenType::Comma);
  }
  expect(TokenType::RightBracket);
  node->elements = take_list(mark);
  return finish(node);
}

Node* Parser::parse_object_binding(VariableKind kind) {
  const Nested nested(*this);
  auto* node = make<Object>(NodeKind::Object, token_.begin);
  const size_t mark = items_.size();
  advance();
  while (continues_until(TokenType::RightBrace)) {
    items_.push_back(at(TokenType::Ellipsis) ? parse_binding_rest(kind, TokenType::RightBrace)
                                             : parse_binding_property(kind));
    if (!at(TokenType::RightBrace)) expect(TokenType::Comma);
  }
  expect(TokenType::RightBrace);
  node->properties = take_list(mark);
  return finish(node);
}

Node* Parser::parse_binding_property(VariableKind kind) {
  auto* property = make<Property>(NodeKind::Property, token_.begin);
  if (at_shorthand()) {
    property->key = make_string(token_.name, token_);
    property->value = parse_default(parse_binding_target(kind));
    return finish(property);
  }
  parse_property_key(*property);
  if (at(TokenType::LeftParen)) fail(from(property->begin), invalid_destructuring_target);
  expect(TokenType::Colon);
  property->value = parse_default(parse_nested_target(kind));
  return finish(property);
}

/// https://tc39.es/ecma262/#sec-static-semantics-assignmenttargettype
/// Sloppy or strict, V8 lets a call through and throws when the assignment runs.
void Parser::check_target(Node& target, const char* message, bool allows_call) {
  if (target.kind == NodeKind::Identifier) {
    auto& identifier = target.as<Identifier>();
    if (context_.is_strict && is_eval_or_arguments(identifier.name->word)) fail(target, strict_eval_or_arguments);
    identifier.is_assigned = true;
  } else if (!is_member(target) && !(allows_call && target.kind == NodeKind::Call)) {
    fail(target, message);
  }
}

/// Rereads an array or object literal as an assignment pattern.
/// https://tc39.es/ecma262/#sec-destructuring-assignment-static-semantics-early-errors
void Parser::check_pattern(Node& pattern) {
  const bool is_array = pattern.kind == NodeKind::Array;
  const NodeList items = is_array ? pattern.as<Array>().elements : pattern.as<Object>().properties;
  const bool has_trailing_comma =
      is_array ? pattern.as<Array>().has_trailing_comma : pattern.as<Object>().has_trailing_comma;
  for (Node* item : items) {
    if (item->kind == NodeKind::Spread) {
      Node& target = *item->as<Unary>().operand;
      if (!is_array)
        check_target(target, "`...` must be followed by an assignable reference in assignment contexts", false);
      if (target.kind == NodeKind::Assign) fail(target, invalid_destructuring_target);
      check_pattern_element(target);
      if (item != items.back() || has_trailing_comma) fail(is_array ? *item : target, rest_must_be_last);
    } else if (item->kind == NodeKind::Property) {
      const auto& property = item->as<Property>();
      if (property.form >= Property::Form::Method)
        fail({property.begin, property.key->end}, invalid_destructuring_target);
      check_pattern_element(*property.value);
    } else if (item->kind != NodeKind::Hole) {
      check_pattern_element(*item);
    }
  }
}

void Parser::check_pattern_element(Node& element) {
  if (element.is_pattern()) return check_pattern(element);
  // The target of a default was checked when it was read as an assignment.
  const bool is_default = element.kind == NodeKind::Assign && !element.parenthesized &&
                          element.as<Binary>().op == TokenType::Assign &&
                          element.as<Binary>().left->kind != NodeKind::Call;
  if (!is_default) check_target(element, invalid_destructuring_target, false);
}

} // namespace loopline::js::syntax
