#include "node/modules/builtin_modules.hpp"

#include "node/bindings.hpp"
#include "node/environment.hpp"
#include "node/surface.hpp"

namespace loopline::node {

namespace {

constexpr char loaded_slot = 0;

bool is_simulated(std::string_view name) {
  return name == "process" || has_library(name);
}

} // namespace

std::optional<std::string_view> builtin_name(std::string_view specifier) {
  constexpr std::string_view scheme = "node:";
  if (is_real_module(specifier)) return specifier;
  if (specifier.starts_with(scheme) && is_real_module(specifier.substr(scheme.size()))) {
    return specifier.substr(scheme.size());
  }
  return std::nullopt;
}

Result<void> check_builtin(VM& vm, std::string_view name, std::string_view requirer) {
  if (is_simulated(name) || requirer.contains("/node_modules/")) return {};
  return refuse(vm, name);
}

Result<Value> load_builtin(VM& vm, std::string_view name) {
  if (name == "process") return vm.intrinsic(process_object);
  if (vm.realm_slot(&loaded_slot).is_undefined()) vm.realm_slot(&loaded_slot) = vm.object();
  Object* const loaded = vm.realm_slot(&loaded_slot).as_object();
  if (const Value known = loaded->peek(vm.key(name)); !known.is_hole()) return known;

  const Value exports = has_library(name) ? TRY(Environment::of(vm).require(name)) : vm.object();
  TRY(add_stand_ins(vm, exports.as_object(), name));
  put(vm, loaded, name, exports);
  return exports;
}

void spend_on_builtin(VM& vm, std::string_view name) {
  for (const sim::costs::BuiltinLoad& load : sim::costs::builtin_loads) {
    if (load.name == name) Environment::of(vm).spend(load.cost, {});
  }
}

} // namespace loopline::node
