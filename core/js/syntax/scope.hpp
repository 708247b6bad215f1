#pragma once

#include "js/syntax/ast.hpp"

namespace loopline::js::syntax {

/// How a variable came to be.
enum class VariableKind : uint8_t {
  Let, ///< Also a class, and a name in a `catch` pattern.
  Const,
  Import,
  BlockFunction,  ///< A function declared where it is lexical: in a block, or at the top of a module.
  SloppyFunction, ///< The same in sloppy code, which may repeat it.
  CatchParameter,
  Parameter,
  Var,
  Function, ///< A function declared where it acts as a `var`.
  OwnName,  ///< A function expression's name.
  Hidden,   ///< `this`, or a value that the compiler keeps under a name that source text cannot spell.
  // Private names. Only a getter and a setter of the same staticness may share one.
  PrivateName,
  PrivateGetter,
  PrivateSetter,
  PrivateStaticGetter,
  PrivateStaticSetter,
};

/// Whether a `var` of the same name may not be hoisted past it.
constexpr bool is_lexical(VariableKind kind) {
  return kind <= VariableKind::SloppyFunction;
}

/// Whether assigning to it has no effect but, perhaps, an error.
constexpr bool is_constant(VariableKind kind) {
  return kind == VariableKind::Const || kind == VariableKind::Import || kind == VariableKind::OwnName;
}

/// Arena objects in the order of their adding, linked through their `next` members.
template <typename T>
class LinkedList {
public:
  struct Iterator {
    T* item;

    T* operator*() const { return item; }
    void operator++() { item = item->next; }
    bool operator==(const Iterator&) const = default;
  };

  void push_back(T* item) {
    (last_ != nullptr ? last_->next : first_) = item;
    last_ = item;
  }
  [[nodiscard]] Iterator begin() const { return {first_}; }
  [[nodiscard]] Iterator end() const { return {nullptr}; }

private:
  T* first_ = nullptr;
  T* last_ = nullptr;
};

/// One binding.
struct Variable {
  static constexpr int32_t unplaced = -1;

  Name name = nullptr;
  Scope* scope = nullptr;
  /// The function whose frame holds it; null if that is outside the source being compiled.
  Function* owner = nullptr;
  /// The next variable of the scope.
  Variable* next = nullptr;
  uint32_t id = 0;
  /// Text from this position on runs only after the variable is initialized.
  uint32_t initialized_at = 0;
  VariableKind kind = VariableKind::Hidden;
  /// Whether it lives in a box, because another function, an eval or `arguments` shares it.
  bool is_captured = false;
  /// Whether some use must test for the temporal dead zone.
  bool is_checked = false;
  /// Whether it is a global `var` only because a function was hoisted out of a block.
  bool is_block_function = false;
  /// Its place among the top level's captures, if the linker or the caller of `eval` supplies its box.
  int32_t supplied_index = unplaced;
  /// Its register in the owner's frame, chosen by the compiler.
  int32_t register_index = unplaced;
  /// Its entry in `Code::locals`, if the compiler has made one.
  int32_t local_index = unplaced;
};

enum class ScopeKind : uint8_t {
  Global,
  Module,
  Function,   ///< A function's simple parameters and its body.
  Parameters, ///< Parameters with defaults, patterns or a rest.
  Body,       ///< The body that follows `Parameters`, a static block, or strict eval code.
  SloppyEval, ///< Holds lexical declarations only: the `var`s go to the caller.
  Block,
  Switch,
  Catch,
  CatchBody,
  With,
};

/// A region of source with its own variables.
struct Scope {
  ScopeKind kind = ScopeKind::Block;
  /// Whether direct eval, here or further in, can see the variables.
  bool is_seen_by_eval = false;
  /// Whether it surrounds the source being compiled, which is eval code.
  bool is_foreign = false;
  /// Whether a search for `this` or `arguments` ends here.
  bool binds_this = false;
  uint32_t id = 0;
  /// One bit for each name id modulo 64, so that most scopes are passed without a look-up.
  uint64_t name_filter = 0;
  Scope* parent = nullptr;
  Function* function = nullptr;
  LinkedList<Variable> variables;
  /// Holds the object of a `with`, or the variables that sloppy eval has added.
  Variable* object = nullptr;
  /// The functions to make on entry, in source order.
  LinkedList<FunctionDeclaration> functions;

  /// Whether `var`s are hoisted to it.
  [[nodiscard]] bool holds_vars() const { return kind <= ScopeKind::Body; }

  /// The nearest scope that `var`s are hoisted to.
  [[nodiscard]] Scope& var_scope() {
    Scope* scope = this;
    while (!scope->holds_vars())
      scope = scope->parent;
    return *scope;
  }
};

/// Whether it is a property of the global object or a script's lexical name, which the VM finds by name.
inline bool is_global(const Variable& variable) {
  return variable.scope->kind == ScopeKind::Global && variable.kind != VariableKind::Hidden;
}

} // namespace loopline::js::syntax
