// Literals and other operands. https://tc39.es/ecma262/#sec-primary-expression
#include "js/regexp/regexp.hpp"
#include "js/syntax/parser.hpp"
#include "js/unicode/utf.hpp"

namespace loopline::js::syntax {
namespace {

bool starts_property_key(const Token& token) {
  return token.name != nullptr ? token.type != TokenType::TemplateSpan && token.type != TokenType::TemplateTail
                               : token.type == TokenType::Number || token.type == TokenType::LeftBracket;
}

} // namespace

Node* Parser::parse_primary() {
  switch (token_.type) {
  case TokenType::Identifier: return parse_word();
  case TokenType::This: advance(); return refer(NodeKind::This, scopes_.hidden().self, previous_);
  case TokenType::Null: advance(); return make<Node>(NodeKind::Null, previous_.begin);
  case TokenType::True: advance(); return make<Node>(NodeKind::True, previous_.begin);
  case TokenType::False: advance(); return make<Node>(NodeKind::False, previous_.begin);
  case TokenType::Number:
  case TokenType::BigInt:
  case TokenType::String: return parse_literal();
  case TokenType::Slash:
  case TokenType::SlashAssign: return parse_regexp();
  case TokenType::TemplateSpan:
  case TokenType::TemplateTail: return parse_template(false);
  case TokenType::LeftParen: return parse_parenthesized();
  case TokenType::LeftBracket: return parse_array();
  case TokenType::LeftBrace: return parse_object();
  case TokenType::Function: return parse_function_expression();
  case TokenType::Class: return parse_class(false);
  case TokenType::New: return parse_new();
  case TokenType::Super: return parse_super(true);
  case TokenType::Import: return parse_import_expression(true);
  default: fail_unexpected(); return invalid();
  }
}

Node* Parser::parse_word() {
  if (at_word(TokenType::Async) && !peek().newline_before) {
    if (lookahead_.type == TokenType::Function) return parse_function_expression();
    // In `for (async of …)` the second word is not a parameter, unless an arrow follows it.
    if (lookahead_.type == TokenType::Identifier) {
      const uint32_t start = token_.begin;
      const bool may_be_for_of = is_word(lookahead_, TokenType::Of);
      advance();
      if (!may_be_for_of || peek().type == TokenType::Arrow) {
        if (peek().type != TokenType::Arrow) fail_unexpected();
        advance();
        return make<Node>(NodeKind::Invalid, start);
      }
      rewind(start);
    }
  }
  return parse_reference();
}

Node* Parser::parse_literal() {
  if (context_.is_strict && token_.problem != nullptr) fail(token_.problem_span, token_.problem);
  Node* node = nullptr;
  if (at(TokenType::Number)) {
    node = make<Number>(NodeKind::Number, token_.begin);
    node->as<Number>().value = token_.number;
  } else {
    node = make_string(token_.name, token_);
    if (at(TokenType::BigInt)) node->kind = NodeKind::BigInt;
  }
  advance();
  return finish(node);
}

Text* Parser::make_string(Name value, Span span) {
  auto* node = make<Text>(NodeKind::String, span.begin);
  node->end = span.end;
  node->value = value != nullptr ? value : scopes_.hidden().empty;
  return node;
}

[[gnu::noinline]] Node* Parser::parse_regexp() {
  lookahead_ = {};
  lexer_.rescan_regexp(token_);
  if (!at(TokenType::RegExp)) {
    fail_unexpected();
    return invalid();
  }
  auto* node = make<RegExp>(NodeKind::RegExp, token_.begin);
  node->pattern = token_.name;
  const Span flags = {token_.begin + static_cast<uint32_t>(node->pattern->text.size()) + 2, token_.end};
  node->flags = program_.names.intern(text_of(flags));
  if (const auto problem = regexp::check_syntax(node->pattern->text, node->flags->text)) {
    if (regexp::check_syntax(u"", node->flags->text)) fail(flags, "Invalid regular expression flags");
    fail(token_, "%", to_utf16(*problem));
  }
  advance();
  return finish(node);
}

Node* Parser::parse_template(bool is_tagged) {
  const Nested nested(*this);
  auto* node = make<Template>(NodeKind::Template, token_.begin);
  const size_t mark = items_.size();
  while (at_template()) {
    auto* text = make<TemplateText>(NodeKind::TemplateText, token_.begin);
    text->cooked = token_.problem == nullptr ? token_.name : nullptr;
    if (is_tagged) text->raw = lexer_.raw_template_text(token_);
    if (!is_tagged && token_.problem != nullptr) fail(token_.problem_span, token_.problem);
    const bool is_last = at(TokenType::TemplateTail);
    advance();
    items_.push_back(finish(text));
    if (is_last) break;
    const uint32_t start = token_.begin;
    items_.push_back(parse_expression());
    if (at(TokenType::RightBrace)) {
      lexer_.rescan_template(token_);
      if (!at_template()) fail_unexpected();
    } else {
      fail({start, token_.begin}, "Missing } in template expression");
    }
  }
  node->parts = take_list(mark);
  return finish(node);
}

/// Also accepts what only an arrow function's parameters may hold, provided that the arrow follows.
Node* Parser::parse_parenthesized() {
  const Nested nested(*this);
  const uint32_t start = token_.begin;
  const size_t mark = items_.size();
  advance();
  bool is_parameters = false;
  do {
    if (at(TokenType::RightParen)) {
      is_parameters = true;
      if (peek().type != TokenType::Arrow) fail_unexpected();
      break;
    }
    items_.push_back(parse_spread_or_assignment());
    if (items_.back()->kind == NodeKind::Spread) {
      is_parameters = true;
      const uint32_t ellipsis = items_.back()->begin;
      if (at(TokenType::Comma)) fail(token_, "Rest parameter must be last formal parameter");
      if (!at(TokenType::RightParen) || peek().type != TokenType::Arrow) {
        fail({ellipsis, ellipsis + 3}, "Unexpected token '...'");
      }
    }
  } while (eat(TokenType::Comma));
  expect(TokenType::RightParen);

  Node* node = nullptr;
  if (is_parameters || items_.size() - mark > 1) {
    node = make<Sequence>(NodeKind::Sequence, start);
    node->as<Sequence>().expressions = take_list(mark);
  } else {
    node = items_.back();
    items_.pop_back();
  }
  if (node->kind == NodeKind::Function && !node->parenthesized) node->as<Function>().bare_span = *node;
  node->parenthesized = true;
  node->begin = start;
  return finish(node);
}

Node* Parser::parse_spread_or_assignment() {
  const uint32_t start = token_.begin;
  const bool is_spread = eat(TokenType::Ellipsis);
  Node* value = parse_assignment_or_pattern();
  return is_spread ? wrap(NodeKind::Spread, start, value) : value;
}

Node* Parser::parse_array() {
  const Nested nested(*this);
  auto* node = make<Array>(NodeKind::Array, token_.begin);
  const size_t mark = items_.size();
  advance();
  while (continues_until(TokenType::RightBracket)) {
    items_.push_back(at(TokenType::Comma) ? make<Node>(NodeKind::Hole, previous_.end) : parse_spread_or_assignment());
    node->has_trailing_comma = !at(TokenType::RightBracket);
    if (node->has_trailing_comma) expect(TokenType::Comma);
  }
  expect(TokenType::RightBracket);
  node->elements = take_list(mark);
  return finish(node);
}

Node* Parser::parse_object() {
  const Nested nested(*this);
  auto* node = make<Object>(NodeKind::Object, token_.begin);
  const size_t mark = items_.size();
  bool has_prototype = false;
  advance();
  while (continues_until(TokenType::RightBrace)) {
    Node* item = at(TokenType::Ellipsis) ? parse_spread_or_assignment() : parse_object_property();
    if (item->kind == NodeKind::Property && item->as<Property>().form == Property::Form::Prototype) {
      if (has_prototype && pattern_only_.message == nullptr) {
        pattern_only_ = {"Duplicate __proto__ fields are not allowed in object literals", *item->as<Property>().key};
      }
      has_prototype = true;
    }
    items_.push_back(item);
    node->has_trailing_comma = !at(TokenType::RightBrace);
    if (node->has_trailing_comma) expect(TokenType::Comma);
  }
  expect(TokenType::RightBrace);
  node->properties = take_list(mark);
  return finish(node);
}

Node* Parser::parse_object_property() {
  auto* property = make<Property>(NodeKind::Property, token_.begin);
  const Modifiers modifiers = parse_modifiers(*property);
  if (at(TokenType::PrivateName)) fail_unexpected();
  if (property->form == Property::Form::Value && at_shorthand()) return parse_shorthand(*property);
  parse_property_key(*property);
  if (property->form != Property::Form::Value || at(TokenType::LeftParen)) {
    parse_method(*property, Function::Form::Method, modifiers);
    return finish(property);
  }
  expect(TokenType::Colon);
  if (property->has_key(TokenType::Proto)) property->form = Property::Form::Prototype;
  property->value = parse_assignment_or_pattern();
  return finish(property);
}

bool Parser::at_shorthand() {
  if (!at_name() && !at(TokenType::String) && !at(TokenType::Number)) return false;
  const TokenType next = peek().type;
  return next == TokenType::Comma || next == TokenType::RightBrace || next == TokenType::Assign;
}

Node* Parser::parse_shorthand(Property& property) {
  property.key = make_string(token_.name, token_);
  property.value = parse_reference();
  if (at(TokenType::Assign)) {

    check_target(*property.value, "Invalid destructuring assignment target");
    property.value = parse_default(property.value);
    if (pattern_only_.message == nullptr) pattern_only_ = {"Invalid shorthand property initializer", *property.value};
  }
  return finish(&property);
}

/// Reads `async`, `*`, `get` or `set` where they come before a key and are not the key themselves.
Parser::Modifiers Parser::parse_modifiers(Property& property) {
  Modifiers modifiers;
  if (at_word(TokenType::Async) && !peek().newline_before &&
      (starts_property_key(lookahead_) || lookahead_.type == TokenType::Star)) {
    modifiers.is_async = true;
    advance();
  }
  modifiers.is_generator = eat(TokenType::Star);
  if (modifiers.is_async || modifiers.is_generator) {
    property.form = Property::Form::Method;
  } else if ((at_word(TokenType::Get) || at_word(TokenType::Set)) && starts_property_key(peek())) {
    property.form = at_word(TokenType::Get) ? Property::Form::Getter : Property::Form::Setter;
    advance();
  }
  return modifiers;
}

void Parser::parse_property_key(Property& property) {
  if (eat(TokenType::LeftBracket)) {
    property.is_computed = true;
    property.key = parse_assignment();
    expect(TokenType::RightBracket);
  } else if (at(TokenType::String) || at(TokenType::Number) || at(TokenType::BigInt)) {
    property.key = parse_literal();
  } else {
    if (!at_name()) fail_unexpected();
    property.key = make_string(token_.name, token_);
    advance();
  }
}

} // namespace loopline::js::syntax
