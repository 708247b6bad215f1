#include "js/vm/script.hpp"

#include "js/vm/linked_code.hpp"
#include "js/vm/module.hpp"

namespace loopline::js {

void Script::scan(Marker& marker) {
  if (unit->is_eval) marker.count(unit->source.size() * sizeof(char16_t));
  marker.mark(module);
  marker.mark(parent);
}

Closure* instantiate(VM& vm, std::shared_ptr<const Unit> unit) {
  auto* script = vm.make<Script>(std::move(unit));
  return Closure::create(vm, vm.make<LinkedCode>(*script->unit->code, script));
}

Thrown throw_compile_error(VM& vm, const CompileError& error) {
  if (error.kind == CompileError::Kind::TooDeep) return vm.stop({.reason = Stop::Reason::Nesting});
  return vm.raise(ErrorKind::Syntax, error.message);
}

Result<Closure*> instantiate_eval(VM& vm, CompileResult compiled) {
  if (!compiled) return throw_compile_error(vm, compiled.error());
  // A unit takes several times the memory of its text, and compiling it is work.
  constexpr std::size_t overhead = 1024;
  const std::size_t length = (*compiled)->source.size();
  vm.heap.account(overhead + (length * 8));
  TRY(vm.charge(overhead));

  Closure* closure = instantiate(vm, *std::move(compiled));
  if (const auto callers = vm.stack(1); !callers.empty()) {
    closure->linked()->script->parent = callers[0].function->linked()->script;
  }
  return closure;
}

} // namespace loopline::js
