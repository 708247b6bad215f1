// Names that `with` or a direct eval may capture when the program runs.
// https://tc39.es/ecma262/#sec-object-environment-records
#include "js/compiler/function_compiler.hpp"

namespace loopline::js::compiler {

/// A new register with the innermost `with` or eval object that has the name, or undefined. A `with` object is also
/// put in `receiver`, as the `this` of a call.
Register FunctionCompiler::find_binding_object(const Identifier& identifier, Register receiver) {
  const Variable* variable = identifier.variable;
  const Register object = out_.allocate();
  const Temporaries temporaries(out_);
  const Register has_name = out_.allocate();
  Label found_in_with;
  Label done;
  out_.locate(identifier);
  if (receiver != no_register) out_.emit(Opcode::LoadUndefined, receiver);
  for (const Scope* scope = identifier.scope; scope != nullptr; scope = scope->parent) {
    const bool is_last = variable != nullptr && variable->scope == scope;
    // Eval can shadow a function's own name from within the same scope.
    if (scope->object != nullptr && (!is_last || variable->kind == VariableKind::OwnName)) {
      if (!compilation_.expand()) break;
      load_variable(*scope->object, object);
      out_.emit(Opcode::HasBinding, has_name, object, out_.constant(identifier.name));
      out_.jump(scope->kind == ScopeKind::With ? found_in_with : done, Opcode::JumpTruthy, has_name, 1);
    }
    if (is_last) break;
  }
  out_.emit(Opcode::LoadUndefined, object);
  out_.bind(found_in_with);
  if (receiver != no_register) out_.move(receiver, object);
  out_.bind(done);
  return object;
}

/// Tests that the object still has the name, which strict code insists on.
void FunctionCompiler::check_binding_remains(const Identifier& identifier, Register object, Register result) {
  out_.emit(Opcode::LoadConstant, result, out_.constant(identifier.name));
  out_.emit(Opcode::In, result, result, object);
  if (!function_.is_strict) return;
  Label remains;
  out_.jump(remains, Opcode::JumpTruthy, result, 1);
  emit_error(ErrorKind::Reference, std::u16string(identifier.name->text) + u" is not defined");
  out_.bind(remains);
}

void FunctionCompiler::load_dynamic(const Identifier& identifier, Register object, Register destination,
                                    Opcode global) {
  const Temporaries temporaries(out_);
  const Register remains = out_.allocate();
  Label is_static;
  Label is_gone;
  Label done;
  out_.jump(is_static, Opcode::JumpUndefined, object, 1);
  check_binding_remains(identifier, object, remains);
  out_.jump(is_gone, Opcode::JumpTruthy, remains, 0);
  out_.emit(Opcode::GetProperty, destination, object, out_.constant(identifier.name));
  out_.jump(done);
  out_.bind(is_gone);
  out_.emit(Opcode::LoadUndefined, destination);
  out_.jump(done);
  out_.bind(is_static);
  load_static(identifier, destination, global);
  out_.bind(done);
}

void FunctionCompiler::store_dynamic(const Identifier& identifier, Register object, Register value) {
  const Temporaries temporaries(out_);
  Label is_static;
  Label done;
  out_.jump(is_static, Opcode::JumpUndefined, object, 1);
  check_binding_remains(identifier, object, out_.allocate());
  out_.emit(Opcode::SetProperty, object, out_.constant(identifier.name), value);
  out_.jump(done);
  out_.bind(is_static);
  store_static(identifier, value, Write::Assign);
  out_.bind(done);
}

/// Records every variable that a call of `eval` can see. Returns the index of the site.
int32_t FunctionCompiler::add_eval_site(const Call& call) {
  std::vector<const Scope*> chain;
  for (const Scope* scope = call.eval_scope; scope != nullptr; scope = scope->parent)
    chain.push_back(scope);

  EvalSite site;
  auto description = std::make_shared<EvalScope>();
  description->allowances = call.eval_allowances;
  description->is_strict = call.is_strict_eval;
  for (; !chain.empty(); chain.pop_back()) {
    const Scope& scope = *chain.back();
    if (!compilation_.expand()) return 0;
    description->levels.push_back({.kind = scope.kind, .binds_this = scope.binds_this});
    for (const Variable* variable : scope.variables) {
      if (!compilation_.expand()) return 0;
      if (is_global(*variable)) continue;
      description->levels.back().bindings.push_back({std::u16string(variable->name->text), variable->kind});
      site.captures.push_back(capture_of(*variable));
    }
  }
  site.scope = std::move(description);
  out_.code().eval_sites.push_back(std::move(site));
  return static_cast<int32_t>(out_.code().eval_sites.size() - 1);
}

} // namespace loopline::js::compiler
