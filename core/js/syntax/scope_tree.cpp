// Declaring variables. https://tc39.es/ecma262/#sec-syntax-directed-operations-scope-analysis
#include "js/syntax/scope_tree.hpp"

#include <ankerl/unordered_dense.h>

namespace loopline::js::syntax {
namespace {

uint64_t filter_bit(Name name) {
  return uint64_t{1} << (name->id % 64);
}

} // namespace

struct ScopeTree::Index {
  static constexpr size_t usual_size = 48;
  ankerl::unordered_dense::map<uint64_t, Variable*> variables{usual_size};
};

HiddenNames::HiddenNames(NameTable& names)
    : empty(names.intern(u"")), arguments(names.intern(u"arguments")), self(names.intern(u"this")),
      new_target(names.intern(u"%new.target")), callee(names.intern(u"%callee")), home_object(names.intern(u"%home")),
      field_initializer(names.intern(u"%fields")), default_export(names.intern(u"%default")),
      object(names.intern(u"%object")), holder(names.intern(u"%holder")) {}

ScopeTree::ScopeTree(Arena& arena, NameTable& names)
    : arena_(arena), names_(names), hidden_(names), index_(std::make_unique<Index>()) {}

ScopeTree::~ScopeTree() = default;

Scope* ScopeTree::make_scope(ScopeKind kind, Scope* parent, Function* function) {
  auto* scope = arena_.make<Scope>();
  scope->kind = kind;
  scope->id = scope_count_++;
  scope->parent = parent;
  scope->function = function;
  return scope;
}

Scope* ScopeTree::restore(const EvalScope& description) {
  Scope* scope = nullptr;
  for (const EvalScope::Level& level : description.levels) {
    scope = make_scope(level.kind, scope, nullptr);
    scope->is_foreign = true;
    scope->binds_this = level.binds_this;
    for (const EvalScope::Binding& binding : level.bindings) {
      Variable* variable = add(*scope, names_.intern(binding.name), binding.kind);
      supply(*variable);
      if (variable->name == hidden_.object) scope->object = variable;
    }
  }
  return scope;
}

uint32_t ScopeTree::supply(Variable& variable) {
  if (variable.supplied_index == Variable::unplaced) {
    variable.supplied_index = static_cast<int32_t>(supplied_.size());
    variable.is_captured = true;
    supplied_.push_back(&variable);
  }
  return variable.supplied_index;
}

Variable* ScopeTree::find(const Scope& scope, Name name) const {
  if ((scope.name_filter & filter_bit(name)) == 0) return nullptr;
  const auto found = index_->variables.find(pair_key(scope.id, name->id));
  return found != index_->variables.end() ? found->second : nullptr;
}

Variable* ScopeTree::add(Scope& scope, Name name, VariableKind kind) {
  auto* variable = arena_.make<Variable>();
  variable->name = name;
  variable->scope = &scope;
  variable->owner = scope.function;
  variable->id = variable_count_++;
  variable->kind = kind;
  scope.variables.push_back(variable);
  scope.name_filter |= filter_bit(name);
  index_->variables.emplace(pair_key(scope.id, name->id), variable);
  return variable;
}

Variable* ScopeTree::add_supplied(Function& function, Name name) {
  Variable* variable = add(*function.scope, name, VariableKind::Hidden);
  variable->owner = function.scope->parent->function;
  variable->is_captured = true;
  return variable;
}

bool ScopeTree::declare(Identifier& identifier, VariableKind kind) {
  if (kind == VariableKind::Var || kind == VariableKind::Function) return declare_var(identifier, kind);
  Scope& scope = *identifier.scope;
  if (Variable* earlier = find(scope, identifier.name)) {
    identifier.variable = earlier;
    return kind == VariableKind::SloppyFunction && earlier->kind == kind;
  }
  identifier.variable = add(scope, identifier.name, kind);
  // A body may not redeclare the parameters of its function or `catch`.
  const bool follows_parameters =
      scope.kind == ScopeKind::CatchBody || (&scope == scope.function->body_scope && &scope != scope.function->scope);
  return !follows_parameters || find(*scope.parent, identifier.name) == nullptr;
}

bool ScopeTree::declare_var(Identifier& identifier, VariableKind kind) {
  Scope& target = identifier.scope->var_scope();
  if (&target != identifier.scope) nested_vars_.push_back(&identifier);
  Variable* variable = find(target, identifier.name);
  if (variable != nullptr && variable->kind != VariableKind::OwnName) {
    if (kind == VariableKind::Function && variable->kind == VariableKind::Var) variable->kind = kind;
    return !is_lexical(variable->kind);
  }
  if (target.is_foreign && target.kind != ScopeKind::Global) {
    eval_vars_.push_back(identifier.name);
  } else {
    add(target, identifier.name, kind);
  }
  return true;
}

void ScopeTree::hoist(FunctionDeclaration& declaration, VariableKind kind) {
  Scope& scope = *declaration.binding->scope;
  scope.functions.push_back(&declaration);
  if (kind == VariableKind::SloppyFunction) block_functions_.push_back(&declaration);
  if (kind != VariableKind::Function) return;
  // Eval code stores its functions in the caller's variables, past any `with` in between.
  declaration.binding->scope = &scope.var_scope();
  refer(*declaration.binding);
}

void ScopeTree::note_direct_eval(Scope& scope, bool is_strict) {
  for (Scope* seen = &scope; seen != nullptr && !seen->is_seen_by_eval && !seen->is_foreign; seen = seen->parent) {
    seen->is_seen_by_eval = true;
    seen_by_eval_.push_back(seen);
  }
  Scope& target = scope.var_scope();
  if (!is_strict && target.kind != ScopeKind::Global && target.object == nullptr) {
    target.object = add(target, hidden_.object, VariableKind::Hidden);
  }
}

} // namespace loopline::js::syntax
