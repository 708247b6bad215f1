// https://tc39.es/ecma262/#sec-class-definitions
#include "js/syntax/parser.hpp"

#include <utility>

namespace loopline::js::syntax {
namespace {

constexpr const char* field_named_constructor = "Classes may not have a field named 'constructor'";

VariableKind private_kind(const Property& member) {
  using enum VariableKind;
  if (member.form == Property::Form::Getter) return member.is_static ? PrivateStaticGetter : PrivateGetter;
  if (member.form == Property::Form::Setter) return member.is_static ? PrivateStaticSetter : PrivateSetter;
  return PrivateName;
}

bool are_accessor_pair(VariableKind first, VariableKind second) {
  if (first > second) std::swap(first, second);
  return (first == VariableKind::PrivateGetter && second == VariableKind::PrivateSetter) ||
         (first == VariableKind::PrivateStaticGetter && second == VariableKind::PrivateStaticSetter);
}

/// Whether `static` before this token is the name of a member.
bool ends_key(TokenType type) {
  return type == TokenType::LeftParen || type == TokenType::Assign || type == TokenType::Semicolon ||
         type == TokenType::RightBrace;
}

} // namespace

Node* Parser::parse_class_declaration(bool is_default_export) {
  Class* node = parse_class(!is_default_export);
  Identifier* binding = node->binding != nullptr
                            ? make_identifier(NodeKind::Identifier, node->binding->name, *node->binding)
                            : make_identifier(NodeKind::Identifier, scopes_.hidden().default_export, *node);
  return declare_value(*binding, node, node->begin);
}

Class* Parser::parse_class(bool requires_name) {
  const Nested nested(*this);
  auto* node = make<Class>(NodeKind::Class, token_.begin);
  const bool was_strict = std::exchange(context_.is_strict, true);
  const size_t first_declared = declared_.size();
  advance();
  node->scope = open_scope(ScopeKind::Block);
  if (requires_name || at(TokenType::Identifier)) {
    node->binding = parse_binding_name();
    declare(*node->binding, VariableKind::Const);
  }
  if (eat(TokenType::Extends)) {
    const PendingError outer = std::exchange(pattern_only_, {});
    node->heritage = parse_chain(parse_primary(), true);
    report_pattern_only_syntax();
    pattern_only_ = outer;
  }
  node->body_scope = open_scope(ScopeKind::Block);
  const size_t mark = items_.size();
  expect(TokenType::LeftBrace);
  while (continues_until(TokenType::RightBrace)) {
    if (!eat(TokenType::Semicolon)) parse_class_member(*node);
  }
  expect(TokenType::RightBrace);
  finish_class(*finish(node), mark);
  mark_initialized(first_declared);
  scope_ = node->scope->parent;
  context_.is_strict = was_strict;
  return node;
}

void Parser::parse_class_member(Class& node) {
  const bool is_static = at_word(TokenType::Static) && !ends_key(peek().type);
  if (is_static) advance();
  if (is_static && at(TokenType::LeftBrace)) return parse_static_block(node);

  auto& member = *make<Property>(NodeKind::Property, token_.begin);
  member.is_static = is_static;
  const Modifiers modifiers = parse_modifiers(member);
  if (at(TokenType::PrivateName)) {
    member.key = parse_private_name();
    declare_private_name(member);
  } else {
    parse_property_key(member);
  }
  if (is_static && member.has_key(TokenType::Prototype)) {
    fail(previous_, "Classes may not have a static property named 'prototype'");
  }
  if (member.form != Property::Form::Value || at(TokenType::LeftParen)) {
    parse_class_method(node, member, modifiers);
  } else {
    parse_field(node, member);
  }
  finish(&member);
}

void Parser::declare_private_name(Property& member) {
  const auto& key = member.key->as<Identifier>();
  if (key.name->text == u"#constructor") {
    fail(key, at(TokenType::LeftParen) ? "Class constructor may not be a private method" : field_named_constructor);
  }
  Variable* earlier = scopes_.find(*scope_, key.name);
  if (earlier == nullptr) {
    scopes_.add(*scope_, key.name, private_kind(member))->is_captured = true;
  } else if (are_accessor_pair(earlier->kind, private_kind(member))) {
    earlier->kind = VariableKind::PrivateName;
  } else {
    fail_redeclared(key);
  }
}

void Parser::parse_class_method(Class& node, Property& member, Modifiers modifiers) {
  if (member.is_static || !member.has_key(TokenType::Constructor)) {
    if (member.key->kind == NodeKind::PrivateName) {
      make_initializer(node, member.is_static);
      add_holder(member);
    }
    parse_method(member, Function::Form::Method, modifiers);
    items_.push_back(&member);
    return;
  }
  if (modifiers.is_generator) fail(previous_, "Class constructor may not be a generator");
  if (modifiers.is_async) fail(previous_, "Class constructor may not be an async method");
  if (member.form != Property::Form::Value) fail(previous_, "Class constructor may not be an accessor");
  if (node.constructor != nullptr) fail(previous_, "A class may only have one constructor");
  parse_method(member, node.constructor_form(), modifiers);
  node.constructor = &member.value->as<Function>();
}

void Parser::add_holder(Property& member) {
  member.holder = scopes_.add(*scope_, scopes_.hidden().holder, VariableKind::Hidden);
  member.holder->is_captured = true;
}

void Parser::parse_field(Class& node, Property& member) {
  if (member.has_key(TokenType::Constructor)) fail(previous_, field_named_constructor);
  if (at(TokenType::Colon) && member.key->kind == NodeKind::String) {
    fail(previous_, "Unexpected identifier '%'", member.key->as<Text>().value->text);
  }
  if (member.is_computed) add_holder(member);
  const Context outer = context_;
  enter_function(make_initializer(node, member.is_static));
  if (eat(TokenType::Assign)) member.value = parse_assignment();
  context_ = outer;
  scope_ = node.body_scope;
  expect_semicolon();
  items_.push_back(&member);
}

void Parser::parse_static_block(Class& node) {
  const Context outer = context_;
  enter_function(make_initializer(node, true));
  context_.reserves_await = true;
  Block* block = parse_block(ScopeKind::Body);
  block->kind = NodeKind::StaticBlock;
  items_.push_back(block);
  context_ = outer;
  scope_ = node.body_scope;
}

/// The function that the class's static or instance fields belong to, made on first use.
Function& Parser::make_initializer(Class& node, bool is_static) {
  Function*& initializer = is_static ? node.static_initializer : node.instance_initializer;
  if (initializer == nullptr) {
    initializer = make_synthetic_function(Function::Form::Initializer, node);
    initializer->name = program_.names.intern(is_static ? u"<static_initializer>" : u"<instance_members_initializer>");
  }
  return *initializer;
}

Function* Parser::make_synthetic_function(Function::Form form, Class& node) {
  Function* function = make_function(form, node.begin, {});
  function->scope = scopes_.make_scope(ScopeKind::Function, node.body_scope, function);
  function->scope->binds_this = true;
  function->body_scope = function->scope;
  return function;
}

/// Takes the members from index `first` of the items, and shares them out to the initializers.
void Parser::finish_class(Class& node, size_t first) {
  node.members = take_list(first);
  if (node.constructor == nullptr) {
    node.constructor = make_synthetic_function(node.constructor_form(), node);
    node.constructor->is_implicit = true;
  }
  static_cast<Span&>(*node.constructor) = node;
  if (node.instance_initializer != nullptr) {
    node.constructor->field_initializer = scopes_.add_supplied(*node.constructor, scopes_.hidden().field_initializer);
  }
  for (Function* initializer : {node.instance_initializer, node.static_initializer}) {
    if (initializer == nullptr) continue;
    const bool is_static = initializer == node.static_initializer;
    // Private methods are in place before any field's initializer runs.
    for (const bool takes_methods : {true, false}) {
      for (Node* item : node.members) {
        if (item->kind == NodeKind::StaticBlock) {
          if (is_static && !takes_methods) items_.push_back(item);
          continue;
        }
        const auto& member = item->as<Property>();
        const bool is_field = member.form == Property::Form::Value;
        const bool is_taken = takes_methods ? !is_field && member.holder != nullptr : is_field;
        if (is_taken && member.is_static == is_static) items_.push_back(item);
      }
    }
    initializer->body = take_list(first);
    initializer->end = node.end;
  }
}

} // namespace loopline::js::syntax
