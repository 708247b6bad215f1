// Linking uses to variables, once the whole source has been read.
#include "js/syntax/scope_tree.hpp"

#include <algorithm>

namespace loopline::js::syntax {
namespace {

bool is_hidden_use(const Identifier& identifier) {
  return identifier.kind != NodeKind::Identifier || identifier.name->text.starts_with('%');
}

bool may_be_uninitialized(const Identifier& identifier, const Variable& variable) {
  // A `case` can jump past a declaration.
  return identifier.begin < variable.initialized_at ||
         (variable.scope->kind == ScopeKind::Switch && variable.kind <= VariableKind::Const);
}

} // namespace

const Identifier* ScopeTree::resolve() {
  for (const Identifier* identifier : nested_vars_) {
    if (blocks_var(*identifier->scope, identifier->name)) return identifier;
  }
  for (FunctionDeclaration* declaration : block_functions_)
    hoist_out_of_block(*declaration);
  for (Scope* scope : seen_by_eval_)
    expose_to_eval(*scope);
  for (Identifier* identifier : references_) {
    resolve_use(*identifier);
    if (identifier->kind == NodeKind::PrivateName && identifier->variable == nullptr) return identifier;
  }
  for (const Scope* scope : seen_by_eval_) {
    for (Variable* variable : scope->variables) {
      variable->is_captured = true;
    }
  }
  std::sort(assignments_.begin(), assignments_.end());
  return nullptr;
}

/// Whether a `var` written in `from` would meet a declaration that it may not pass.
bool ScopeTree::blocks_var(Scope& from, Name name) const {
  for (const Scope* scope = &from;; scope = scope->parent) {
    const Variable* variable = find(*scope, name);
    // Only eval code declares a `var` among parameters, and it may not take their names.
    if (variable != nullptr && (is_lexical(variable->kind) ||
                                (scope->kind == ScopeKind::Parameters && variable->kind != VariableKind::OwnName))) {
      return true;
    }
    if (scope->holds_vars()) return false;
  }
}

/// https://tc39.es/ecma262/#sec-block-level-function-declarations-web-legacy-compatibility-semantics
void ScopeTree::hoist_out_of_block(FunctionDeclaration& declaration) {
  const Identifier& binding = *declaration.binding;
  if (blocks_var(*binding.scope->parent, binding.name)) return;
  Scope& target = binding.scope->var_scope();
  if (!target.is_foreign && target.kind != ScopeKind::Global) {
    const Variable* same = find(*target.function->scope, binding.name);
    if (same != nullptr && same->kind == VariableKind::Parameter) return;
  }
  auto* hoisted = arena_.make<Identifier>();
  *hoisted = binding;
  hoisted->scope = &target;
  hoisted->variable = nullptr;
  hoisted->is_assigned = true;
  const bool is_new = find(target, binding.name) == nullptr;
  declare_var(*hoisted, VariableKind::Var);
  if (is_new && target.kind == ScopeKind::Global) find(target, binding.name)->is_block_function = true;
  refer(*hoisted);
  declaration.hoisted_var = hoisted;
}

/// Eval code may use any of the variables that a function has without declaring them.
void ScopeTree::expose_to_eval(Scope& scope) {
  if (!scope.binds_this) return;
  for (const Name name : {hidden_.self, hidden_.new_target, hidden_.callee, hidden_.home_object}) {
    if (find(scope, name) == nullptr) find_implicit(scope, name);
  }
  Function& function = *scope.function;
  find_arguments(function);
  if (function.binds_own_name && find(scope, function.name) == nullptr) find_implicit(scope, function.name);
}

/// Declares, on its first use, a variable that the function of `scope` has without declaring it.
Variable* ScopeTree::find_implicit(Scope& scope, Name name) {
  using enum Function::Form;
  Function& function = *scope.function;
  if (name == hidden_.self) return function.self = add(scope, name, VariableKind::Hidden);
  if (function.form < Normal) return nullptr;
  if (name == hidden_.arguments) return find_arguments(function);
  if (name == hidden_.new_target || name == hidden_.callee) return add(scope, name, VariableKind::Hidden);
  if (name == hidden_.home_object && function.form != Normal)
    return function.home_object = add_supplied(function, name);
  if (function.binds_own_name && name == function.name) return add(scope, name, VariableKind::OwnName);
  return nullptr;
}

/// The variable that holds the `arguments` object, or null if the function has none.
Variable* ScopeTree::find_arguments(Function& function) {
  if (function.arguments != nullptr) return function.arguments;
  if (function.form < Function::Form::Normal || function.form == Function::Form::Initializer) return nullptr;
  Variable* variable = find(*function.scope, hidden_.arguments);
  if (variable == nullptr) variable = add(*function.scope, hidden_.arguments, VariableKind::Var);
  if (variable->kind != VariableKind::Var) return nullptr;
  if (function.maps_arguments()) {
    for (Node* parameter : function.parameters)
      parameter->as<Identifier>().variable->is_captured = true;
  }
  return function.arguments = variable;
}

void ScopeTree::resolve_use(Identifier& identifier) {
  const Name name = identifier.name;
  const bool is_hidden = is_hidden_use(identifier);
  for (Scope* scope = identifier.scope; scope != nullptr; scope = scope->parent) {
    Variable* variable = find(*scope, name);
    if (variable == nullptr && scope->binds_this && !scope->is_foreign) variable = find_implicit(*scope, name);
    if (scope->object != nullptr && !is_hidden && (variable == nullptr || variable->kind == VariableKind::OwnName)) {
      identifier.is_dynamic = true;
      if (scope->object->owner != identifier.scope->function) scope->object->is_captured = true;
    }
    if (variable != nullptr) {
      if (!is_global(*variable)) note_use(identifier, *variable);
      return;
    }
    if (scope->binds_this && name == hidden_.field_initializer) return;
  }
}

void ScopeTree::note_use(Identifier& identifier, Variable& variable) {
  identifier.variable = &variable;
  // `var arguments` starts as the object.
  if (variable.name == hidden_.arguments && variable.kind == VariableKind::Var && variable.owner != nullptr) {
    find_arguments(*variable.owner);
  }
  // Only a box can tell `super()` that it has run before.
  if (variable.owner != identifier.scope->function || (identifier.is_assigned && variable.name == hidden_.self)) {
    variable.is_captured = true;
  }
  identifier.needs_check = may_be_uninitialized(identifier, variable);
  variable.is_checked = variable.is_checked || identifier.needs_check;
  if (identifier.is_assigned) assignments_.push_back(pair_key(variable.id, identifier.begin));
}

bool ScopeTree::is_assigned_in(const Variable& variable, Span span) const {
  const auto next = std::lower_bound(assignments_.begin(), assignments_.end(), pair_key(variable.id, span.begin));
  return next != assignments_.end() && *next < pair_key(variable.id, span.end);
}

} // namespace loopline::js::syntax
