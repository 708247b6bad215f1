// The parser's entry point, and its handling of tokens, errors and lists.
#include "js/syntax/parser.hpp"

#include "js/unicode/utf.hpp"

#include <algorithm>

namespace loopline::js::syntax {

std::optional<CompileError> parse(std::u16string_view source, const ParseOptions& options, Program& program) {
  return Parser(source, options, program).parse_program();
}

const Node* parse_fragment(std::u16string_view text, bool is_async, bool is_generator, Program& program) {
  const ParseOptions options;
  return Parser(text, options, program).parse_fragment(is_async, is_generator);
}

Parser::Parser(std::u16string_view source, const ParseOptions& options, Program& program)
    : source_(source), options_(options), program_(program), scopes_(program.scopes),
      lexer_(source, program.names, options.goal == Goal::Module) {}

std::optional<CompileError> Parser::parse_program() {
  lexer_.scan(token_, 0);
  Function& function = *make_function(Function::Form::Script, 0, {});
  program_.top_level = &function;
  enter_top_level(function);
  parse_function_body(function, TokenType::End);
  function.end = static_cast<uint32_t>(source_.size());
  function.body_span = function;
  if (options_.goal == Goal::Module) resolve_exports();
  if (error_) return error_;

  const Identifier* wrong = scopes_.resolve();
  if (wrong != nullptr && wrong->kind == NodeKind::PrivateName) {
    fail(*wrong, "Private field '%' must be declared in an enclosing class", wrong->name->text);
  } else if (wrong != nullptr) {
    fail_redeclared(*wrong);
  }
  return error_;
}

const Node* Parser::parse_fragment(bool is_async, bool is_generator) {
  lexer_.scan(token_, 0);
  open_scope(ScopeKind::Global);
  enter_function(*make_function(Function::Form::DerivedConstructor, 0, {is_async, is_generator}));
  const Node* expression = parse_expression();
  return error_ ? nullptr : expression;
}

void Parser::enter_top_level(Function& function) {
  context_.function = &function;
  context_.is_strict = options_.is_strict || options_.goal == Goal::Module;
  if (const EvalScope* outer = options_.eval_scope) {
    function.form = Function::Form::DirectEval;
    context_.allowances = outer->allowances;
    context_.is_strict = outer->is_strict;
    scope_ = scopes_.restore(*outer);
  } else {
    open_scope(ScopeKind::Global);
  }
  function.is_strict = context_.is_strict;

  switch (options_.goal) {
  case Goal::Script: break;
  case Goal::Eval: open_scope(ScopeKind::SloppyEval); break;
  case Goal::Module:
    function.form = Function::Form::Module;
    context_.allows_await = true;
    context_.reserves_await = true;
    open_scope(ScopeKind::Module);
    break;
  case Goal::FunctionBody:
    function.form = Function::Form::Normal;
    enter_function(function);
    for (const std::u16string& name : options_.parameters) {
      items_.push_back(make_identifier(NodeKind::Identifier, program_.names.intern(name), {}));
      declare(items_.back()->as<Identifier>(), VariableKind::Parameter);
    }
    function.parameters = take_list(0);
    break;
  }
  function.scope = scope_;
  function.body_scope = scope_;
  scope_->binds_this = function.binds_this();
}

Parser::Nested::Nested(Parser& parser, bool counts) : parser_(parser), outer_depth_(parser.depth_) {
  if (counts && ++parser.depth_ > max_syntax_nesting) parser.refuse("Code is nested more than 1,000 levels deep");
}

/// Fails because of a limit of ours.
void Parser::refuse(const char* message) {
  if (error_) return;
  fail(token_, message);
  error_->kind = CompileError::Kind::TooDeep;
}

bool Parser::is_word(const Token& token, TokenType word) {
  return token.type == TokenType::Identifier && token.name->word == word && !token.escaped;
}

/// Whether the token is a word of any kind, as may follow a dot.
bool Parser::at_name() const {
  return at(TokenType::Identifier) || at(TokenType::EscapedKeyword) || is_reserved_word(token_.type);
}

/// Whether a semicolon is here or would be inserted.
bool Parser::at_statement_end() const {
  return token_.newline_before || at(TokenType::Semicolon) || at(TokenType::RightBrace) || at(TokenType::End);
}

const Token& Parser::peek() {
  if (error_) {
    lookahead_ = token_;
  } else if (lookahead_.begin < token_.end || lookahead_.type == TokenType::End) {
    lexer_.scan(lookahead_, token_.end);
  }
  return lookahead_;
}

void Parser::advance() {
  if (error_) return;
  previous_ = token_;
  if (lookahead_.begin >= token_.end && lookahead_.type != TokenType::End) {
    token_ = lookahead_;
  } else {
    lexer_.scan(token_, token_.end);
  }
}

void Parser::rewind(uint32_t position) {
  lookahead_ = {};
  if (!error_) lexer_.scan(token_, position);
}

bool Parser::eat(TokenType type) {
  if (!at(type)) return false;
  advance();
  return true;
}

bool Parser::eat_word(TokenType word) {
  return at_word(word) && eat(TokenType::Identifier);
}

void Parser::expect(TokenType type) {
  if (!eat(type)) fail_unexpected();
}

void Parser::expect_word(TokenType word) {
  if (at(TokenType::Identifier) && token_.escaped && token_.name->word == word) {
    fail(token_, "'%' must not contain escaped characters", token_.name->text);
  }
  if (!eat_word(word)) fail_unexpected();
}

void Parser::expect_semicolon() {
  if (eat(TokenType::Semicolon) || at_statement_end()) return;
  if (text_of(previous_) == u"await" && !context_.allows_await) {
    fail(previous_, "await is only valid in async functions and the top level bodies of modules");
  }
  fail_unexpected();
}

/// Keeps the first error and ends the input. A `%` in the message stands for `argument`.
[[gnu::noinline]] void Parser::fail(Span span, const char* message, std::u16string_view argument) {
  if (error_) return;
  std::string text = message;
  if (const size_t place = text.find('%'); place != std::string::npos) text.replace(place, 1, to_utf8(argument));
  const auto size = static_cast<uint32_t>(source_.size());
  span.end = std::min(span.end, size);
  span.begin = std::min(span.begin, span.end);
  error_ = CompileError{.message = std::move(text), .span = span};
  token_ = {};
  token_.begin = size;
  token_.end = size;
}

void Parser::fail_unexpected() {
  using enum TokenType;
  switch (token_.type) {
  case End: return fail(token_, "Unexpected end of input");
  case Number:
  case BigInt: return fail(token_, "Unexpected number");
  case String: return fail(token_, "Unexpected string");
  case TemplateSpan:
  case TemplateTail: return fail(token_, "Unexpected template string");
  case Enum: return fail(token_, "Unexpected reserved word");
  case EscapedKeyword: return fail(token_, "Keyword must not contain escaped characters");
  case Illegal:
    if (token_.problem != nullptr) return fail(token_.problem_span, token_.problem);
    return fail(token_, "Invalid or unexpected token");
  case Identifier:
  case PrivateName: break;
  default: return fail(token_, "Unexpected token '%'", text_of(token_));
  }
  const TokenType word = token_.name->word;
  if (token_.escaped && (word == Await || is_strict_reserved_word(word))) {
    return fail(token_, "Keyword must not contain escaped characters");
  }
  if (word == Await) return fail(token_, "Unexpected reserved word");
  if (is_strict_reserved_word(word) && context_.is_strict) return fail(token_, "Unexpected strict mode reserved word");
  const bool is_contextual_keyword = word == Async || word == Of || word == Get || word == Set;
  fail(token_, is_contextual_keyword ? "Unexpected token '%'" : "Unexpected identifier '%'", token_.name->text);
}

std::u16string_view Parser::text_of(Span span) const {
  return source_.substr(span.begin, span.end - span.begin);
}

/// Moves the items from index `first` on into the arena.
NodeList Parser::take_list(size_t first) {
  const NodeList list = program_.arena.make_array<Node*>(items_.size() - first);
  std::copy(items_.begin() + static_cast<ptrdiff_t>(first), items_.end(), list.begin());
  items_.resize(first);
  return list;
}

NodeList Parser::list_of(Node* node) {
  items_.push_back(node);
  return take_list(items_.size() - 1);
}

Node* Parser::invalid() {
  return make<Node>(NodeKind::Invalid, previous_.begin);
}

/// A node around `operand` that ends with the last token read.
Unary* Parser::wrap(NodeKind kind, uint32_t start, Node* operand) {
  auto* node = make<Unary>(kind, start);
  node->operand = operand;
  return node;
}

Scope* Parser::open_scope(ScopeKind kind) {
  return scope_ = scopes_.make_scope(kind, scope_, context_.function);
}

void Parser::close_scope() {
  scope_ = scope_->parent;
}

} // namespace loopline::js::syntax
