// Where variables live, and how they are read and written.
#include "js/compiler/function_compiler.hpp"

#include <algorithm>
#include <limits>

namespace loopline::js::compiler {
namespace {

/// An end or a start of a `Local` that has not been reached yet.
constexpr uint32_t pending = std::numeric_limits<uint32_t>::max();

bool has_dead_zone(VariableKind kind) {
  return kind <= VariableKind::Const || kind == VariableKind::Parameter;
}

bool is_identifier(const Node& node) {
  return node.kind >= NodeKind::Identifier && node.kind <= NodeKind::PrivateName;
}

} // namespace

/// Gives the scope's variables their registers and makes its functions. Returns what `leave_scope` takes.
size_t FunctionCompiler::enter_scope(const Scope& scope) {
  std::vector<Local>& locals = out_.code().locals;
  const size_t first_local = locals.size();
  for (Variable* variable : scope.variables) {
    const Storage storage = storage_of(variable);
    if (storage != Storage::Register && storage != Storage::Box) continue;
    const bool is_placed = &scope == function_.scope && variable->register_index != Variable::unplaced;
    if (!is_placed) create_variable(*variable);
    if (!compilation_.options.mark_statements || variable->kind >= VariableKind::Hidden) continue;
    // Until its declaration runs, such a register holds whatever was there before.
    const bool is_stale = !is_placed && storage == Storage::Register && has_dead_zone(variable->kind);
    variable->local_index = static_cast<int32_t>(locals.size());
    locals.push_back({std::u16string(variable->name->text), static_cast<uint32_t>(variable->register_index),
                      variable->is_captured, is_stale ? pending : out_.offset(), pending});
  }
  for (const FunctionDeclaration* declaration : scope.functions) {
    const bool is_made_by_linker = scope.kind == ScopeKind::Module && declaration->binding->variable->is_captured;
    if (!is_made_by_linker) emit_hoisted_function(*declaration);
  }
  return first_local;
}

void FunctionCompiler::leave_scope(size_t first_local) {
  for (Local& local : std::span(out_.code().locals).subspan(first_local)) {
    local.begin = std::min(local.begin, out_.offset());
    local.end = std::min(local.end, out_.offset());
  }
}

void FunctionCompiler::create_variable(Variable& variable) {
  const Scope& scope = *variable.scope;
  // A register that nothing has used yet is undefined.
  const bool is_untouched = &scope == function_.scope;
  const Register place = variable.register_index = out_.allocate();
  if (variable.kind >= VariableKind::PrivateName) {
    out_.emit(Opcode::NewPrivateName, place, out_.constant(variable.name));
  } else if (&variable == scope.object && scope.kind != ScopeKind::With) {
    out_.emit(Opcode::NewBareObject, place);
  } else if (has_dead_zone(variable.kind)) {
    if (variable.is_captured || variable.is_checked) out_.emit(Opcode::LoadHole, place);
  } else if (!is_untouched && (variable.is_captured || variable.kind == VariableKind::Var)) {
    // A `var` that repeats a parameter starts with its value.
    const Variable* same = &scope == function_.body_scope ? scopes_.find(*function_.scope, variable.name) : nullptr;
    if (same != nullptr && same->kind != VariableKind::OwnName) {
      load_variable(*same, place);
    } else {
      out_.emit(Opcode::LoadUndefined, place);
    }
  }
  if (variable.is_captured) out_.emit(Opcode::NewBox, place, place);
}

void FunctionCompiler::emit_hoisted_function(const FunctionDeclaration& declaration) {
  const Temporaries temporaries(out_);
  const Identifier& binding = *declaration.binding;
  const bool is_in_register = register_variable(binding) != nullptr;
  const Register closure = is_in_register ? binding.variable->register_index : out_.allocate();
  emit_closure(*declaration.function, closure, {});
  if (binding.is_dynamic) {
    store_dynamic(binding, find_binding_object(binding), closure);
  } else if (binding.variable == nullptr) {
    out_.emit(Opcode::InitGlobalFunction, out_.constant(binding.name), closure);
  } else {
    initialize_variable(*binding.variable, closure);
  }
}

FunctionCompiler::Storage FunctionCompiler::storage_of(const Variable* variable) const {
  if (variable == nullptr || is_global(*variable)) return Storage::Global;
  if (variable->owner != &function_ || variable->supplied_index != Variable::unplaced) return Storage::Capture;
  return variable->is_captured ? Storage::Box : Storage::Register;
}

/// The variable that `node` names, if its value is directly in a register.
const Variable* FunctionCompiler::register_variable(const Node& node) const {
  if (!is_identifier(node)) return nullptr;
  const auto& identifier = node.as<Identifier>();
  return !identifier.is_dynamic && storage_of(identifier.variable) == Storage::Register ? identifier.variable : nullptr;
}

/// The register that is `target`, if a value can be computed straight into it. Follow the write with `note_write`.
Register FunctionCompiler::writable_register(const Node& target, Write write) const {
  const Variable* variable = register_variable(target);
  if (variable == nullptr) return no_register;
  const bool is_free = write == Write::Initialize
                           ? !variable->is_checked
                           : !target.as<Identifier>().needs_check && !is_constant(variable->kind);
  return is_free ? variable->register_index : no_register;
}

void FunctionCompiler::note_write(const Node& target, Write write) {
  const Variable& variable = *target.as<Identifier>().variable;
  if (write == Write::Assign) {
    out_.note_effect();
  } else if (variable.local_index != Variable::unplaced) {
    Local& local = out_.code().locals[variable.local_index];
    local.begin = std::min(local.begin, out_.offset());
  }
}

/// The index of an outer variable among this function's captures, to which it is added on first use.
int32_t FunctionCompiler::capture_index(const Variable& variable) {
  if (const auto found = captures_.find(&variable); found != captures_.end()) return found->second;
  if (!compilation_.expand()) return 0;
  // The functions in between capture it too, the outermost first.
  std::vector<FunctionCompiler*> lacking = {this};
  for (FunctionCompiler* outer = parent_;
       outer->storage_of(&variable) == Storage::Capture && !outer->captures_.contains(&variable);
       outer = outer->parent_) {
    compilation_.expand();
    lacking.push_back(outer);
  }
  for (; !lacking.empty(); lacking.pop_back()) {
    std::vector<Capture>& captures = lacking.back()->out_.code().captures;
    lacking.back()->captures_[&variable] = static_cast<int32_t>(captures.size());
    captures.push_back(lacking.back()->parent_->capture_of(variable));
  }
  return captures_[&variable];
}

/// Where a closure made by this function finds the variable's box.
Capture FunctionCompiler::capture_of(const Variable& variable) {
  const bool is_own = storage_of(&variable) == Storage::Box;
  const int32_t index = is_own ? variable.register_index : capture_index(variable);
  return {std::u16string(variable.name->text), is_own, static_cast<uint32_t>(index)};
}

void FunctionCompiler::load_variable(const Variable& variable, Register destination) {
  switch (storage_of(&variable)) {
  case Storage::Register: return out_.move(destination, variable.register_index);
  case Storage::Box:
    return out_.emit(Opcode::GetBox, destination, variable.register_index, out_.constant(variable.name));
  default: return out_.emit(Opcode::GetCapture, destination, capture_index(variable));
  }
}

void FunctionCompiler::initialize_variable(const Variable& variable, Register value) {
  switch (storage_of(&variable)) {
  case Storage::Register: return out_.move(variable.register_index, value);
  case Storage::Box: return out_.emit(Opcode::InitBox, variable.register_index, value);
  case Storage::Capture: return out_.emit(Opcode::InitCapture, capture_index(variable), value);
  case Storage::Global: return out_.emit(Opcode::InitGlobalLexical, out_.constant(variable.name), value);
  }
}

/// Reads the identifier's variable, ignoring `with` objects. `global` is the instruction that reads a global.
void FunctionCompiler::load_static(const Identifier& identifier, Register destination, Opcode global) {
  const Storage storage = storage_of(identifier.variable);
  if (storage == Storage::Global && identifier.name->word == TokenType::Undefined) {
    return out_.emit(Opcode::LoadUndefined, destination);
  }
  if (storage != Storage::Register || identifier.needs_check) out_.locate(identifier);
  if (storage == Storage::Global) return out_.emit(global, destination, out_.constant(identifier.name));
  if (storage == Storage::Register && identifier.needs_check) {
    out_.emit(Opcode::CheckInitialized, identifier.variable->register_index, out_.constant(identifier.name));
  }
  load_variable(*identifier.variable, destination);
}

void FunctionCompiler::store_static(const Identifier& identifier, Register value, Write write) {
  const Variable* variable = identifier.variable;
  if (write == Write::Initialize) {
    initialize_variable(*variable, value);
    return note_write(identifier, write);
  }
  const Storage storage = storage_of(variable);
  if (storage == Storage::Global) return out_.emit(Opcode::SetGlobal, out_.constant(identifier.name), value);
  if (storage == Storage::Register && identifier.needs_check) {
    out_.emit(Opcode::CheckInitialized, variable->register_index, out_.constant(identifier.name));
  }
  if (is_constant(variable->kind)) {
    if (variable->kind == VariableKind::OwnName && !function_.is_strict) return;
    // The dead zone's error comes first.
    if (variable->kind == VariableKind::Const) load_variable(*variable, out_.allocate());
    emit_error(ErrorKind::Type, u"Assignment to constant variable.");
  } else if (storage == Storage::Register) {
    out_.move(variable->register_index, value);
    note_write(identifier, write);
  } else if (storage == Storage::Box) {
    out_.emit(Opcode::SetBox, variable->register_index, value, out_.constant(identifier.name));
  } else {
    out_.emit(Opcode::SetCapture, capture_index(*variable), value);
  }
}

void FunctionCompiler::emit_identifier(const Identifier& identifier, Register destination, Opcode global) {
  if (!identifier.is_dynamic) return load_static(identifier, destination, global);
  const Temporaries temporaries(out_);
  load_dynamic(identifier, find_binding_object(identifier), destination, global);
}

} // namespace loopline::js::compiler
