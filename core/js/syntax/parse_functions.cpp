// Functions, methods and arrows. https://tc39.es/ecma262/#sec-ecmascript-language-functions-and-classes
#include "js/syntax/parser.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace loopline::js::syntax {
namespace {

using Form = Function::Form;

constexpr const char* malformed_parameters = "Malformed arrow function parameter list";

bool is_string_statement(const Node& statement) {
  if (statement.kind != NodeKind::ExpressionStatement) return false;
  return statement.as<Unary>().operand->kind == NodeKind::String;
}

} // namespace

Function* Parser::make_function(Form form, uint32_t start, Modifiers modifiers) {
  auto* function = make<Function>(NodeKind::Function, start);
  function->form = form;
  function->is_async = modifiers.is_async;
  function->is_generator = modifiers.is_generator;
  function->is_strict = context_.is_strict;
  function->has_simple_parameters = true;
  return function;
}

/// Switches to the function's context and scope. The caller restores its own.
void Parser::enter_function(Function& function) {
  const Form form = function.form;
  Context inner{.function = &function, .allowances = context_.allowances, .is_strict = function.is_strict};
  if (form != Form::Arrow) {
    inner.allowances = {.new_target = true,
                        .super_member = form != Form::Normal,
                        .super_call = form == Form::DerivedConstructor,
                        .arguments = form != Form::Initializer};
  }
  inner.allows_await = function.is_async;
  inner.allows_yield = function.is_generator;
  inner.allows_return = form != Form::Initializer;
  inner.reserves_await = function.is_async || options_.goal == Goal::Module;
  inner.first_label = static_cast<uint32_t>(labels_.size());
  context_ = inner;
  if (function.scope == nullptr) {
    function.scope = open_scope(ScopeKind::Function);
    function.scope->binds_this = function.binds_this();
    function.body_scope = scope_;
  }
  scope_ = function.scope;
}

bool Parser::at_async_function() {
  return at_word(TokenType::Async) && peek().type == TokenType::Function && !lookahead_.newline_before;
}

/// Reads up to the name.
Function* Parser::parse_function_head() {
  const uint32_t start = token_.begin;
  Modifiers modifiers;
  modifiers.is_async = eat_word(TokenType::Async);
  advance();
  modifiers.is_generator = eat(TokenType::Star);
  return make_function(Form::Normal, start, modifiers);
}

Node* Parser::parse_function_expression() {
  Function* function = parse_function_head();
  const Span name = token_;
  if (at(TokenType::Identifier)) {
    // Whether the name may be `yield` or `await` depends on the function itself.
    const Context outer = context_;
    context_.allows_yield = function->is_generator;
    context_.reserves_await = function->is_async || options_.goal == Goal::Module;
    context_.allowances.arguments = true;
    function->name = parse_identifier()->name;
    function->binds_own_name = !is_dynamic_function();
    context_ = outer;
  }
  parse_function_rest(*function, name);
  return function;
}

bool Parser::is_dynamic_function() const {
  return options_.parameters_end && context_.function == program_.top_level;
}

Node* Parser::parse_function_declaration(bool is_default_export) {
  auto* node = make<FunctionDeclaration>(NodeKind::FunctionDeclaration, token_.begin);
  Function* function = node->function = parse_function_head();
  if (is_default_export && at(TokenType::LeftParen)) {
    node->binding = make_identifier(NodeKind::Identifier, scopes_.hidden().default_export, previous_);
    function->name = program_.names.intern(u"default");
  } else {
    if (at(TokenType::LeftParen)) fail(previous_, "Function statements require a function name");
    node->binding = parse_identifier();
    function->name = node->binding->name;
  }
  parse_function_rest(*function, *node->binding);

  VariableKind kind = VariableKind::BlockFunction;
  if (scope_->kind <= ScopeKind::SloppyEval && scope_->kind != ScopeKind::Module) {
    kind = VariableKind::Function;
  } else if (!context_.is_strict && !function->is_async && !function->is_generator) {
    kind = VariableKind::SloppyFunction;
  }
  declare(*node->binding, kind);
  scopes_.hoist(*node, kind);
  return finish(node);
}

void Parser::parse_method(Property& property, Form form, Modifiers modifiers) {
  if (property.form == Property::Form::Value) property.form = Property::Form::Method;
  if (property.form == Property::Form::Getter) form = Form::Getter;
  if (property.form == Property::Form::Setter) form = Form::Setter;
  Function* function = make_function(form, property.begin, modifiers);
  property.value = function;
  parse_function_rest(*function, {});
}

/// Reads the parameters and the body.
void Parser::parse_function_rest(Function& function, Span name) {
  const Nested nested(*this);
  const bool is_dynamic = is_dynamic_function();
  const Context outer = context_;
  enter_function(function);
  parse_parameters(function);
  if (is_dynamic && previous_.begin != options_.parameters_end) {
    fail(previous_, previous_.begin < options_.parameters_end ? "Arg string terminates parameters early"
                                                              : "Unexpected end of arg string");
  }
  open_body_scope(function);
  expect(TokenType::LeftBrace);
  parse_function_body(function, TokenType::RightBrace);
  if (is_dynamic && token_.begin + 1 < source_.size()) fail_unexpected();
  check_signature(function, name);
  if (function.form == Form::DerivedConstructor) note_super_statement(function);
  context_ = outer;
  scope_ = function.scope->parent;
}

/// After a `super()` that is a statement of the constructor itself, `this` needs no check.
void Parser::note_super_statement(Function& constructor) {
  constructor.self = scopes_.add(*constructor.scope, scopes_.hidden().self, VariableKind::Hidden);
  constructor.self->initialized_at = std::numeric_limits<uint32_t>::max();
  for (Node* statement : constructor.body) {
    if (statement->kind != NodeKind::ExpressionStatement) continue;
    Node* expression = statement->as<Unary>().operand;
    if (expression->kind != NodeKind::SuperCall) continue;
    constructor.self->initialized_at = expression->end;
    expression->as<SuperCall>().self->is_assigned = false;
    return;
  }
}

/// Rejects what is plainly not a parameter list, before it is read again as one.
void Parser::check_arrow_head(const Node& head) {
  if (token_.newline_before) return fail_unexpected();
  const bool is_async_call = head.kind == NodeKind::Call && text_of(*head.as<Call>().base) == u"async";
  if (head.parenthesized) {
    const bool may_bind = head.kind == NodeKind::Identifier || head.kind == NodeKind::Sequence ||
                          head.kind == NodeKind::Array || head.kind == NodeKind::Object ||
                          head.kind == NodeKind::Assign;
    if (!may_bind) fail({head.begin + 1, head.end - 1}, "Invalid destructuring assignment target");
  } else if (head.kind != NodeKind::Identifier && head.kind != NodeKind::Invalid && !is_async_call) {
    fail(head, malformed_parameters);
  }
}

Node* Parser::parse_arrow(In in) {
  const Nested nested(*this);
  ++arrow_count_;
  const uint32_t start = token_.begin;
  const bool is_async = at_word(TokenType::Async) && peek().type != TokenType::Arrow;
  if (is_async) advance();
  if (is_async && token_.newline_before) fail({start, token_.end}, malformed_parameters);
  Function& function = *make_function(Form::Arrow, start, {.is_async = is_async});

  // The parameters see `yield` and `await` as the surrounding code does.
  const Context outer = context_;
  enter_function(function);
  context_.allows_yield = outer.allows_yield;
  context_.allows_await = is_async || outer.allows_await;
  context_.reserves_await = is_async || outer.reserves_await;
  if (at(TokenType::LeftParen)) {
    parse_parameters(function);
  } else {
    function.parameters = list_of(parse_binding_target(VariableKind::Parameter));
    declared_.pop_back();
  }
  enter_function(function);
  open_body_scope(function);
  expect(TokenType::Arrow);

  if (eat(TokenType::LeftBrace)) {
    parse_function_body(function, TokenType::RightBrace);
  } else {
    const uint32_t body_start = token_.begin;
    function.body = list_of(wrap(NodeKind::Return, body_start, parse_assignment(in)));
    function.body_span = from(body_start);
  }
  check_signature(function, {});
  context_ = outer;
  scope_ = function.scope->parent;
  return finish(&function);
}

void Parser::parse_parameters(Function& function) {
  const size_t mark = items_.size();
  const uint32_t start = token_.begin;
  expect(TokenType::LeftParen);
  context_.in_parameters = true;
  while (continues_until(TokenType::RightParen)) {
    const size_t first_declared = declared_.size();
    const uint32_t parameter_start = token_.begin;
    const bool is_rest = eat(TokenType::Ellipsis);
    Node* parameter = function.form == Form::Arrow ? parse_nested_target(VariableKind::Parameter)
                                                   : parse_binding_target(VariableKind::Parameter);
    if (is_rest && at(TokenType::Assign)) fail(token_, "Rest parameter may not have a default initializer");
    if (is_rest && at(TokenType::Comma)) fail(token_, "Rest parameter must be last formal parameter");
    parameter = is_rest ? wrap(NodeKind::Spread, parameter_start, parameter) : parse_default(parameter);
    mark_initialized(first_declared);
    if (parameter->kind != NodeKind::Identifier) function.has_simple_parameters = false;
    items_.push_back(parameter);
    if (!eat(TokenType::Comma)) break;
  }
  context_.in_parameters = false;
  expect(TokenType::RightParen);
  function.parameters = take_list(mark);

  const size_t count = function.parameters.size();
  if (function.form == Form::Getter && count != 0) fail(from(start), "Getter must not have any formal parameters.");
  if (function.form != Form::Setter) return;
  if (count != 1) {
    fail(from(start), "Setter must have exactly one formal parameter.");
  } else if (function.parameters[0]->kind == NodeKind::Spread) {
    fail(from(start), "Setter function argument must not be a rest parameter");
  }
}

/// Closures in default values must not see the body's variables.
void Parser::open_body_scope(Function& function) {
  if (function.has_simple_parameters) return;
  function.scope->kind = ScopeKind::Parameters;
  function.body_scope = open_scope(ScopeKind::Body);
}

/// Checks the name and the parameters, now that the body has told whether the function is strict.
void Parser::check_signature(const Function& function, Span name) {
  if (function.duplicate_parameter != nullptr && (!function.maps_arguments() || function.form != Form::Normal)) {
    fail(*function.duplicate_parameter, "Duplicate parameter name not allowed in this context");
  }
  if (!function.is_strict) return;
  const auto check = [this](Name checked, Span span) {
    if (is_eval_or_arguments(checked->word)) fail(span, strict_eval_or_arguments);
    if (is_strict_reserved_word(checked->word)) fail(span, "Unexpected strict mode reserved word");
  };
  for (const Node* parameter : function.parameters) {
    if (parameter->kind == NodeKind::Identifier) check(parameter->as<Identifier>().name, *parameter);
  }
  if (function.name != nullptr) check(function.name, name);
}

void Parser::parse_function_body(Function& function, TokenType closer) {
  const size_t mark = items_.size();
  const uint32_t start = previous_.end;
  parse_directives(function);
  const bool is_module = function.form == Form::Module;
  while (continues_until(closer))
    items_.push_back(is_module ? parse_module_item() : parse_statement_list_item());
  function.body = take_list(mark);
  function.body_span = {start, token_.begin};
  expect(closer);
  finish(&function);
}

/// https://tc39.es/ecma262/#sec-directive-prologues-and-the-use-strict-directive
void Parser::parse_directives(Function& function) {
  PendingError octal;
  while (at(TokenType::String)) {
    const Span literal = token_;
    if (token_.problem != nullptr) octal = {token_.problem, token_.problem_span};
    items_.push_back(parse_statement());
    if (!is_string_statement(*items_.back())) break;
    if (text_of({literal.begin + 1, literal.end - 1}) != u"use strict") continue;
    if (!function.has_simple_parameters) {
      fail(literal, "Illegal 'use strict' directive in function with non-simple parameter list");
    }
    if (octal.message != nullptr) fail(octal.span, octal.message);
    function.is_strict = true;
    context_.is_strict = true;
  }
  if (scope_->kind == ScopeKind::SloppyEval && function.is_strict) scope_->kind = ScopeKind::Body;
}

} // namespace loopline::js::syntax
