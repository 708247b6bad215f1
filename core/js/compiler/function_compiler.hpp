#pragma once

#include "js/compiler/code_builder.hpp"
#include "js/compiler/compiler.hpp"
#include "js/syntax/program.hpp"

#include <optional>
#include <unordered_map>
#include <vector>

namespace loopline::js::compiler {

using namespace syntax; // NOLINT(google-build-using-namespace): this private header is all about the tree.

class FunctionCompiler;

/// What the functions of one unit share while it is compiled.
struct Compilation {
  Program& program;
  const CompileOptions& options;
  const Unit& unit;
  /// The links of the chains being compiled, innermost last. Chains lean left and may be of any length, so they are
  /// laid out here and walked with a loop.
  std::vector<const Node*> spine;
  /// Every inner function met so far. Each is compiled after the one around it, not inside it, so that their nesting
  /// takes no native stack. All stay to the end, since an inner function adds to the captures of those around it.
  std::vector<std::unique_ptr<FunctionCompiler>> inner_functions;
  /// The captures and `with` tests made so far.
  size_t expansion = 0;

  /// Counts one more. Past the limit it returns false: the unit will be dropped, so the caller may skip its work.
  bool expand() { return ++expansion <= max_syntax_expansion; }
};

/// Turns one function's tree into bytecode. It recurses only where the parser counts nesting.
class FunctionCompiler {
public:
  FunctionCompiler(Compilation& compilation, const Function& function, FunctionCompiler* parent);

  /// The code of a unit's top level, with all the functions in it.
  std::unique_ptr<Code> compile();
  /// The code that a module runs while it is linked.
  std::unique_ptr<Code> compile_hoisting();

private:
  using Temporaries = CodeBuilder::Temporaries;

  static constexpr Register callee_register = 0;
  static constexpr Register this_register = 1;
  static constexpr Register first_parameter_register = 2;
  static constexpr size_t iterator_registers = 3;

  enum class Storage : uint8_t { Global, Register, Box, Capture };

  /// Whether a write is a declaration's first, or an assignment.
  enum class Write : bool { Assign, Initialize };

  /// An assignment target whose operands have been evaluated.
  struct Reference {
    const Node* target = nullptr;
    /// For an identifier: the `with` or eval object that has it, or undefined.
    Register object = no_register;
    /// No register if the key is a constant name.
    Register key = no_register;
    /// The `this` of a `super` property.
    Register receiver = no_register;
  };

  /// The name that an anonymous function gets: a text, or a computed key.
  struct NameHint {
    std::u16string_view text;
    Register key = no_register;
  };

  /// A `break`, `continue` or `return` on its way out.
  struct Exit {
    NodeKind kind = NodeKind::Return;
    /// The index of the control that a `break` or `continue` belongs to.
    size_t target = 0;
    Label label;
  };

  /// A statement that can be left by a jump, or a *guard*: one that has code to run when a jump passes through it.
  struct Control {
    const Node* statement = nullptr;
    Label break_label;
    Label continue_label;
    /// For a guard: holds the value being returned or thrown.
    Register value = no_register;
    /// For a guard: the distinct jumps that pass through it.
    std::vector<Exit> exits;
  };

  /// The instructions that a guard protects.
  struct Guarded {
    uint32_t begin = 0;
    uint32_t end = 0;
    Register value = no_register;
    std::vector<Exit> exits;
  };

  // Entry, parameters and closures: compile_functions.cpp
  void emit_function();
  std::unique_ptr<Code> finish_top_level();
  void describe_function(std::u16string_view name);
  void emit_prologue();
  void place_hidden_variables();
  void place_parameters();
  void place(Variable& variable, Register value);
  void emit_parameters();
  void emit_eval_vars();
  void emit_body();
  void emit_derived_constructor();
  int32_t add_function(const Function& function, std::u16string_view name);
  void emit_closure(const Function& function, Register destination, std::u16string_view name,
                    Register home_object = no_register);
  void emit_named(const Node& value, Register destination, const NameHint& hint);
  static NameHint name_of(const Node& target);

  // Scopes and variables: compile_variables.cpp
  size_t enter_scope(const Scope& scope);
  void leave_scope(size_t first_local);
  void create_variable(Variable& variable);
  void emit_hoisted_function(const FunctionDeclaration& declaration);
  [[nodiscard]] Storage storage_of(const Variable* variable) const;
  [[nodiscard]] const Variable* register_variable(const Node& node) const;
  [[nodiscard]] Register writable_register(const Node& target, Write write) const;
  void note_write(const Node& target, Write write);
  int32_t capture_index(const Variable& variable);
  Capture capture_of(const Variable& variable);
  void load_variable(const Variable& variable, Register destination);
  void initialize_variable(const Variable& variable, Register value);
  void load_static(const Identifier& identifier, Register destination, Opcode global = Opcode::GetGlobal);
  void store_static(const Identifier& identifier, Register value, Write write);
  void emit_identifier(const Identifier& identifier, Register destination, Opcode global = Opcode::GetGlobal);

  // `with` and direct eval: compile_dynamic_names.cpp
  Register find_binding_object(const Identifier& identifier, Register receiver = no_register);
  void load_dynamic(const Identifier& identifier, Register object, Register destination, Opcode global);
  void store_dynamic(const Identifier& identifier, Register object, Register value);
  void check_binding_remains(const Identifier& identifier, Register object, Register result);
  int32_t add_eval_site(const Call& call);

  // Expressions: compile_expressions.cpp
  void emit_into(const Node& node, Register destination);
  Register emit_value(const Node& node);
  Register emit_fresh(const Node& node);
  Register emit_stable(const Node& node, Span later);
  void emit_effect(const Node& node);
  const Node& emit_all_but_last(const Sequence& node);
  void emit_literal(const Node& node, Register destination);
  static std::optional<int32_t> small_integer(const Node& node);
  void emit_template(const Template& node, Register destination);
  void emit_import(const ImportCall& node, Register destination);
  void emit_array(NodeList elements, Register destination, bool are_arguments = false);
  void emit_append_all(Register array, Register iterator);
  void emit_object(const Object& node, Register destination);
  void emit_define_value(const Property& property, Register object, Register key);
  Register emit_key(const Property& property);
  void emit_error(ErrorKind kind, std::u16string_view message);
  int32_t text_constant(std::u16string_view text);
  static Name static_name(const Node& key);
  static Name constant_name(const Node& key);

  // Operators and conditions: compile_operators.cpp
  void emit_unary(const Unary& node, Register destination);
  void emit_delete(const Node& operand, Register destination);
  void emit_delete_name(const Identifier& identifier, Register destination);
  void emit_binary(const Binary& node, Register destination);
  void apply_operator(const Binary& node, TokenType op, Register destination, Register left);
  size_t lay_out_operands(const Binary& node);
  void emit_logical(const Binary& node, Register destination);
  void emit_short_circuit(TokenType op, Register value, Label& target);
  void emit_conditional(const Conditional& node, Register destination);
  void emit_branch(const Node& node, bool when, Label& target);
  void emit_logical_branch(const Binary& node, bool when, Label& target);
  void emit_comparison_branch(const Binary& node, bool when, Label& target);

  // Property accesses and calls: compile_chains.cpp
  void emit_chain(const Link& last, Register destination, Register receiver = no_register);
  [[nodiscard]] bool is_direct_call(const Call& call) const;
  bool emit_callee(const Node& callee, Register window);
  void emit_optional_chain(const Unary& node, Register destination, Register receiver = no_register,
                           bool deletes = false);
  void emit_call(const Call& call, Register destination, Register window, bool has_this);
  int32_t emit_arguments(NodeList arguments);
  int32_t emit_template_arguments(const Template& node);
  void locate_call(const Call& call);
  void emit_new(const Call& node, Register destination);
  void emit_method_call(Register destination, Register method, Register receiver, Register argument = no_register);

  // Assignments: compile_assignments.cpp
  Reference emit_reference(const Node& target, Span later);
  Reference emit_member_key(const Member& member, Register base, Span later);
  void load(const Reference& reference, Register destination);
  void store(const Reference& reference, Register value, Write write = Write::Assign);
  Register emit_assignment(const Binary& node);
  Register emit_simple_assignment(const Node& target, const Node& value, Write write, uint32_t caret);
  Register emit_update(const Unary& node, bool gives_old_value);

  // Destructuring: compile_patterns.cpp
  void emit_binding(const Node& target, Register value, Write write, Span subject = {}, bool is_nested = false);
  Reference begin_element(const Node& element, Write write, Register& value);
  void finish_element(const Node& element, const Reference& reference, Register value, Write write,
                      bool is_nested = true);
  void emit_array_pattern(const Array& pattern, Register source, Write write, Span subject);
  void emit_object_pattern(const Object& pattern, Register source, Write write);
  void emit_destructurable_check(const Object& pattern, Register source, Span subject, bool is_nested);

  // Classes: compile_classes.cpp
  void emit_class(const Class& node, Register destination, const NameHint& hint);
  void emit_class_member(const Property& member, Register home_object);
  void emit_method(const Property& member, Register destination, Register key, Register home_object);
  void emit_define_method(const Property& member, Register object, bool is_enumerable);
  void emit_field(const Property& member);
  void emit_field_initializer_call(const Variable* initializer, Register instance);
  void emit_super_call(const SuperCall& node, Register destination);

  // Statements: compile_statements.cpp
  void emit_statements(NodeList statements);
  void emit_statement(const Node& node);
  void mark_statement(Span span);
  void reset_completion();
  void emit_expression_statement(const Unary& node);
  void emit_throw(const Unary& node);
  void emit_block_function_copy(const FunctionDeclaration& node);
  [[nodiscard]] Span head_of(const Node& statement, const Node& last) const;
  void emit_declaration(const Declaration& node);
  void emit_block(const Block& node);
  void emit_if(const Conditional& node);
  void emit_switch(const Switch& node);
  void emit_with(const With& node);

  // Loops: compile_loops.cpp
  void emit_loop(const Loop& node);
  void emit_loop_body(const Node& body);
  void renew_boxes(const Scope* scope);
  void emit_counting_skip(const Loop& node);
  void emit_for_each(const ForEach& node);
  void emit_for_each_start(const ForEach& node, Register iterator);
  void emit_for_each_step(const ForEach& node, Register iterator, Register value, Label& done);
  void emit_result_test(Register result, Label& done);

  // Jumps, `try` and closing iterators: compile_exits.cpp
  void push_control(const Node& statement);
  void pop_control();
  void emit_labelled(const Labelled& node);
  void emit_jump_statement(const Labelled& node);
  void emit_return_statement(const Unary& node);
  void emit_returned_value(const Unary& statement, const Node& value);
  void emit_exit(NodeKind kind, size_t target, Register value);
  void emit_return(Register value) { emit_exit(NodeKind::Return, 0, value); }
  Guarded begin_guard(Register value);
  void end_guard(Guarded& guarded);
  void emit_try(const Try& node);
  void emit_finalizer(const Block& block);
  void emit_try_catch(const Try& node);
  void emit_iterator_exits(Guarded& guarded, Register iterator, bool is_async);
  void emit_iterator_close(Register iterator, bool is_async, bool is_quiet);

  // Generators: compile_yields.cpp
  void emit_yield(const Unary& node, Register destination);
  void emit_delegation(const Unary& node, Register destination);
  void emit_delegate_method(Register iterator, Register mode, Register received, Register method);
  void emit_async_delegated_yield(Register value, Register mode, Register received);
  void jump_on_mode(Label& target, Register mode, ResumeMode expected, bool when);

  Compilation& compilation_;
  const Function& function_;
  FunctionCompiler* parent_;
  int32_t index_in_parent_ = 0;
  const ScopeTree& scopes_;
  CodeBuilder out_;
  std::unordered_map<const Variable*, int32_t> captures_;
  std::vector<Control> controls_;
  /// Where the `?.` links of the chain being compiled skip to.
  Label* chain_exit_ = nullptr;
  /// The value of the last expression statement of a script or eval.
  Register completion_ = no_register;
};

} // namespace loopline::js::compiler
