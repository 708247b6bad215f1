#pragma once

#include "js/syntax/eval_scope.hpp"
#include "js/syntax/name_table.hpp"
#include "js/syntax/scope.hpp"

#include <memory>
#include <vector>

namespace loopline::js::syntax {

/// Names that the parser and the compiler need without having read them.
struct HiddenNames {
  explicit HiddenNames(NameTable& names);

  Name empty;
  Name arguments;
  Name self;
  Name new_target;
  Name callee;
  Name home_object;
  Name field_initializer;
  /// The value of `export default`.
  Name default_export;
  /// `Scope::object`.
  Name object;
  /// `Property::holder`.
  Name holder;
};

/// The scopes of one source text. The parser declares and refers; `resolve` then links each use to its variable,
/// in flat loops, however deep the tree is.
class ScopeTree {
public:
  ScopeTree(Arena& arena, NameTable& names);
  ~ScopeTree();
  ScopeTree(const ScopeTree&) = delete;
  ScopeTree& operator=(const ScopeTree&) = delete;

  [[nodiscard]] const HiddenNames& hidden() const { return hidden_; }

  Scope* make_scope(ScopeKind kind, Scope* parent, Function* function);
  /// Rebuilds the scopes around a direct eval and returns the innermost.
  Scope* restore(const EvalScope& description);
  /// The variable of that name declared in `scope` itself, or null.
  [[nodiscard]] Variable* find(const Scope& scope, Name name) const;
  /// Adds a variable whose name `scope` does not have yet, or that is never looked up.
  Variable* add(Scope& scope, Name name, VariableKind kind);
  /// Adds a variable to a function's scope whose box comes from the code that makes the closure.
  Variable* add_supplied(Function& function, Name name);
  /// Declares the identifier in its scope, or for a `var` further out. Returns false if the name is taken.
  bool declare(Identifier& identifier, VariableKind kind);
  /// Has a function made when its scope is entered, and in a sloppy block also copied to a `var` if it can be.
  void hoist(FunctionDeclaration& declaration, VariableKind kind);
  void note_direct_eval(Scope& scope, bool is_strict);

  /// Queues a use for `resolve`.
  void refer(Identifier& identifier) { references_.push_back(&identifier); }
  [[nodiscard]] size_t reference_count() const { return references_.size(); }
  /// Drops the uses in text that will be read again.
  void forget_references_after(size_t count) { references_.resize(count); }

  /// Links every use to its variable and decides which variables need boxes and checks. Returns null, or the
  /// first name that is wrong: a `var` that meets a lexical declaration, or a private name that no class declares.
  const Identifier* resolve();

  /// Whether the text in `span` assigns to `variable`. Valid after `resolve`.
  [[nodiscard]] bool is_assigned_in(const Variable& variable, Span span) const;
  /// The `var`s and functions that this sloppy eval code adds to the function that calls it.
  [[nodiscard]] const std::vector<Name>& eval_vars() const { return eval_vars_; }
  /// The variables whose boxes the top level is given, in the order of its captures.
  [[nodiscard]] const std::vector<Variable*>& supplied() const { return supplied_; }
  /// Makes `variable` one of `supplied` and returns its index.
  uint32_t supply(Variable& variable);

private:
  struct Index;

  bool declare_var(Identifier& identifier, VariableKind kind);
  [[nodiscard]] bool blocks_var(Scope& from, Name name) const;
  void hoist_out_of_block(FunctionDeclaration& declaration);
  void expose_to_eval(Scope& scope);
  Variable* find_implicit(Scope& scope, Name name);
  Variable* find_arguments(Function& function);
  void resolve_use(Identifier& identifier);
  void note_use(Identifier& identifier, Variable& variable);

  Arena& arena_;
  NameTable& names_;
  HiddenNames hidden_;
  std::unique_ptr<Index> index_;
  uint32_t scope_count_ = 0;
  uint32_t variable_count_ = 0;
  std::vector<Identifier*> references_;
  /// `var`s declared in an inner scope, which a later `let` on their way out would conflict with.
  std::vector<Identifier*> nested_vars_;
  std::vector<FunctionDeclaration*> block_functions_;
  std::vector<Scope*> seen_by_eval_;
  std::vector<Name> eval_vars_;
  std::vector<Variable*> supplied_;
  /// A variable's id and the position of an assignment to it, sorted.
  std::vector<uint64_t> assignments_;
};

/// Two numbers as one key that sorts by the first.
constexpr uint64_t pair_key(uint32_t high, uint32_t low) {
  return (uint64_t{high} << 32U) | low;
}

} // namespace loopline::js::syntax
