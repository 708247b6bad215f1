#include "node/guest.hpp"

#include "host/thread.hpp"
#include "js/builtins/symbol/symbol.hpp"

namespace loopline::node {

Result<Value> library_export(VM& vm, std::string_view library, std::string_view name) {
  return js::get(vm, TRY(host::Thread::of(vm).require(library)), name);
}

Result<Value> call_library(VM& vm, std::string_view library, std::string_view name, js::ValueList arguments) {
  return vm.call(TRY(library_export(vm, library, name)), {}, arguments);
}

Result<void> validate_callback(VM& vm, Value value) {
  if (js::is_callable(value)) return {};
  TRY(call_library(vm, "internal/validators", "validateFunction", {value, vm.string("callback")}));
  return {};
}

Thrown throw_coded(VM& vm, std::string_view code, std::string_view message) {
  const Value base = TRY(js::get(vm, vm.global(), "Error"));
  return vm.raise(
      TRY(call_library(vm, "internal/errors", "errorWithCode", {base, vm.string(code), vm.string(message)})));
}

Result<void> emit_warning(VM& vm, std::string_view message, std::string_view type) {
  TRY(call_library(vm, "internal/process/warnings", "emitWarning", {vm.string(message), vm.string(type)}));
  return {};
}

void put(VM& vm, Object* object, std::string_view name, Value value) {
  object->put(vm, vm.key(name), value);
}

js::PropertyKey registered_key(VM& vm, std::string_view name) {
  return js::symbol_for(vm, vm.string(name));
}

} // namespace loopline::node
