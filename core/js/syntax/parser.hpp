#pragma once

#include "js/syntax/lexer.hpp"
#include "js/syntax/program.hpp"

#include <optional>
#include <set>
#include <vector>

namespace loopline::js::syntax {

/// A recursive-descent parser that declares variables as it goes. Use it through `parse`.
///
/// The first error is kept and from then on every token is `End`, so each rule unwinds by itself with a node that
/// nobody reads, and no caller tests for failure.
class Parser {
public:
  Parser(std::u16string_view source, const ParseOptions& options, Program& program);

  /// Fills the program, or returns why not.
  std::optional<CompileError> parse_program();
  /// Reads one expression as if in a method with these modifiers. Null after an error.
  const Node* parse_fragment(bool is_async, bool is_generator);

private:
  static constexpr const char* strict_eval_or_arguments = "Unexpected eval or arguments in strict mode";

  /// What the enclosing function and statements allow.
  struct Context {
    Function* function = nullptr;
    Allowances allowances;
    bool is_strict = false;
    bool allows_await = false;
    bool allows_yield = false;
    bool allows_return = false;
    bool reserves_await = false;
    bool in_parameters = false;
    bool in_loop = false;
    bool in_breakable = false;
    uint32_t first_label = 0;
  };

  /// An error that stands only if later text confirms it.
  struct PendingError {
    const char* message = nullptr;
    Span span;
  };

  struct Label {
    Name name;
    Span head;
    bool names_loop;
  };

  /// An export of a name that may be declared further down.
  struct PendingExport {
    Name exported;
    Name local;
    Span span;
  };

  /// What precedes a method's key.
  struct Modifiers {
    bool is_async = false;
    bool is_generator = false;
  };

  /// Whether `in` is an operator; it is not in the first part of a `for` head.
  enum class In : bool { Excluded, Allowed };

  /// Counts one level of nesting while it lives.
  class Nested {
  public:
    explicit Nested(Parser& parser, bool counts = true);
    ~Nested() { parser_.depth_ = outer_depth_; }
    Nested(const Nested&) = delete;
    Nested& operator=(const Nested&) = delete;

  private:
    Parser& parser_;
    uint32_t outer_depth_;
  };

  // Tokens, errors and nodes: parser.cpp
  [[nodiscard]] bool at(TokenType type) const { return token_.type == type; }
  [[nodiscard]] bool at_word(TokenType word) const { return is_word(token_, word); }
  [[nodiscard]] bool at_name() const;
  [[nodiscard]] bool at_template() const { return at(TokenType::TemplateSpan) || at(TokenType::TemplateTail); }
  [[nodiscard]] bool at_statement_end() const;
  [[nodiscard]] bool continues_until(TokenType closer) const { return !at(closer) && !at(TokenType::End); }
  static bool is_word(const Token& token, TokenType word);
  const Token& peek();
  void advance();
  void rewind(uint32_t position);
  bool eat(TokenType type);
  bool eat_word(TokenType word);
  void expect(TokenType type);
  void expect_word(TokenType word);
  void expect_semicolon();
  void fail(Span span, const char* message, std::u16string_view argument = {});
  void fail_unexpected();
  void refuse(const char* message);
  [[nodiscard]] std::u16string_view text_of(Span span) const;
  [[nodiscard]] Span from(uint32_t start) const { return {start, previous_.end}; }
  NodeList take_list(size_t first);
  NodeList list_of(Node* node);
  Node* invalid();
  Unary* wrap(NodeKind kind, uint32_t start, Node* operand);
  Scope* open_scope(ScopeKind kind);
  void close_scope();
  void enter_top_level(Function& function);

  template <typename T>
  T* make(NodeKind kind, uint32_t start) {
    T* node = program_.arena.make<T>();
    node->kind = kind;
    node->begin = start;
    node->end = previous_.end;
    return node;
  }
  template <typename T>
  T* finish(T* node) {
    node->end = previous_.end;
    return node;
  }

  // Operators: parse_operators.cpp
  Node* parse_expression(In in = In::Allowed);
  Node* parse_sequence_after(Node* first, In in);
  Node* parse_assignment(In in = In::Allowed);
  Node* parse_assignment_or_pattern(In in = In::Allowed);
  Node* parse_assignment_after(Node* target, In in);
  void report_pattern_only_syntax();
  Node* parse_yield(In in);
  Node* parse_conditional_after(Node* test, In in);
  inline Node* parse_binary(int lowest, In in);
  Node* parse_binary_after(Node* left, int lowest, In in);
  Node* parse_private_in(int lowest, In in);
  inline Node* parse_unary();
  Node* parse_postfix_after(Node* operand);
  Node* parse_prefix_operator();
  void check_unary(const Unary& node);

  // Calls and property accesses: parse_chains.cpp
  Node* parse_chain(Node* base, bool allows_calls);
  Member* parse_member(Node* base, Member* member);
  Call* parse_call(Node* callee, bool is_optional);
  NodeList parse_arguments(bool may_be_parameters);
  Node* parse_new();
  Node* parse_super(bool allows_call);
  Node* parse_import_expression(bool allows_call);

  // Literals: parse_primaries.cpp
  Node* parse_primary();
  Node* parse_word();
  Node* parse_literal();
  Node* parse_regexp();
  Node* parse_template(bool is_tagged);
  Node* parse_parenthesized();
  Node* parse_array();
  Node* parse_object();
  Node* parse_spread_or_assignment();
  Node* parse_object_property();
  bool at_shorthand();
  Node* parse_shorthand(Property& property);
  Modifiers parse_modifiers(Property& property);
  void parse_property_key(Property& property);
  Text* make_string(Name value, Span span);

  // Names and patterns: parse_patterns.cpp
  [[nodiscard]] bool is_identifier(const Token& token) const;
  Identifier* make_identifier(NodeKind kind, Name name, Span span);
  Identifier* refer(NodeKind kind, Name name, Span span);
  Identifier* parse_identifier();
  Identifier* parse_reference();
  Identifier* parse_private_name();
  void declare(Identifier& identifier, VariableKind kind);
  void fail_redeclared(const Identifier& identifier);
  Identifier* parse_binding_name();
  void mark_initialized(size_t first_declared);
  Node* declare_value(Identifier& binding, Node* value, uint32_t start);
  Node* parse_binding_target(VariableKind kind);
  Node* parse_nested_target(VariableKind kind);
  Node* parse_default(Node* target);
  Node* parse_binding_rest(VariableKind kind, TokenType closer);
  Node* parse_binding_property(VariableKind kind);
  Node* parse_array_binding(VariableKind kind);
  Node* parse_object_binding(VariableKind kind);
  void check_target(Node& target, const char* message, bool allows_call = true);
  void check_pattern(Node& pattern);
  void check_pattern_element(Node& element);

  // Functions: parse_functions.cpp
  Function* make_function(Function::Form form, uint32_t start, Modifiers modifiers);
  void enter_function(Function& function);
  void note_super_statement(Function& constructor);
  bool at_async_function();
  Function* parse_function_head();
  Node* parse_function_expression();
  [[nodiscard]] bool is_dynamic_function() const;
  Node* parse_function_declaration(bool is_default_export = false);
  void parse_method(Property& property, Function::Form form, Modifiers modifiers);
  void parse_function_rest(Function& function, Span name);
  void check_arrow_head(const Node& head);
  Node* parse_arrow(In in);
  void parse_parameters(Function& function);
  void open_body_scope(Function& function);
  void check_signature(const Function& function, Span name);
  void parse_function_body(Function& function, TokenType closer);
  void parse_directives(Function& function);

  // Classes: parse_classes.cpp
  Node* parse_class_declaration(bool is_default_export = false);
  Class* parse_class(bool requires_name);
  void parse_class_member(Class& node);
  void parse_class_method(Class& node, Property& member, Modifiers modifiers);
  void parse_field(Class& node, Property& member);
  void parse_static_block(Class& node);
  void add_holder(Property& member);
  Function& make_initializer(Class& node, bool is_static);
  Function* make_synthetic_function(Function::Form form, Class& node);
  void declare_private_name(Property& member);
  void finish_class(Class& node, size_t first);

  // Statements: parse_statements.cpp
  Node* parse_statement_list_item();
  bool at_let_declaration();
  Node* parse_statement(bool allows_labelled_function = false);
  Node* parse_substatement();
  Block* parse_block(ScopeKind kind = ScopeKind::Block);
  Node* parse_expression_statement(bool allows_labelled_function);
  Node* parse_labelled(bool allows_function);
  Node* parse_plain_function_declaration();
  [[nodiscard]] const Label* find_label(Name name) const;
  Declaration* parse_declaration(In in);
  Node* parse_variable_statement();
  Node* parse_condition();
  Node* parse_if();
  Node* finish_ladder(size_t first);
  Node* parse_branch();
  Node* parse_switch();
  Node* parse_case();
  Node* parse_jump();
  Node* parse_return();
  Node* parse_throw();
  Node* parse_try();
  Node* parse_with();

  // Loops: parse_loops.cpp
  Node* parse_loop();
  Node* parse_loop_body();
  Node* parse_for();
  Node* parse_for_head(bool is_await);
  [[nodiscard]] bool at_in_or_of() const { return at(TokenType::In) || at_word(TokenType::Of); }
  void check_for_each_declaration(const Declaration& declaration, bool is_await);
  Node* parse_for_each(uint32_t start, Node* target, bool is_await);

  // Imports and exports: parse_modules.cpp
  Node* parse_module_item();
  void parse_import();
  void parse_import_list();
  void parse_import_binding(Name imported, Span span);
  uint32_t parse_module_request();
  void parse_attributes(ModuleRequest& request);
  Name parse_export_name();
  Node* parse_export();
  Node* parse_default_export(uint32_t start);
  void parse_star_export();
  void parse_export_list();
  void claim_export_name(Name name, Span span);
  void export_local(Name exported, Name local, Span span);
  void resolve_exports();

  std::u16string_view source_;
  const ParseOptions& options_;
  Program& program_;
  ScopeTree& scopes_;
  Lexer lexer_;
  /// The next token, not yet consumed.
  Token token_;
  Token lookahead_;
  Span previous_;
  Context context_;
  Scope* scope_ = nullptr;
  uint32_t depth_ = 0;
  std::optional<CompileError> error_;
  /// Syntax such as `{a = 1}` in a literal that may yet turn out to be a pattern.
  PendingError pattern_only_;
  /// The items of every list being parsed, innermost last.
  std::vector<Node*> items_;
  std::vector<Label> labels_;
  /// The names declared so far by the declarations being parsed, innermost last.
  std::vector<Identifier*> declared_;
  /// Starts of the arrow functions whose parameters hold another. Each is read as an expression once only, or nesting
  /// them would double the work at every level.
  std::set<uint32_t> known_arrows_;
  uint32_t arrow_count_ = 0;
  /// How many code units have been read again as the parameters of an arrow that holds another.
  size_t reread_ = 0;
  /// Where the latest alternative of a conditional expression starts.
  std::optional<uint32_t> rung_start_;
  /// Whether the declaration being read follows `export`.
  bool is_exporting_ = false;
  std::set<Name> exported_names_;
  std::vector<PendingExport> pending_exports_;
};

} // namespace loopline::js::syntax
