#include "js/vm/module_namespace.hpp"

#include "js/vm/operations.hpp"

#include <tuple>

namespace loopline::js {

ModuleNamespace::ModuleNamespace(VM& vm)
    : Object(vm, nullptr, ObjectKind::ModuleNamespace), bindings_(vm.make<Object>(vm, nullptr)) {
  make_exotic();
  put(vm, vm.symbol(WellKnown::ToStringTag), vm.string("Module"), attribute::none);
  std::ignore = Object::prevent_extensions(vm);
}

Result<OwnProperty> ModuleNamespace::get_own_property(VM& vm, PropertyKey key) {
  if (key.is_symbol()) return Object::get_own_property(vm, key);
  const Value binding = bindings_->peek(key);
  if (binding.is_hole()) return OwnProperty();
  const Value value = binding.as_internal<Box>()->value;
  if (value.is_hole()) {
    return vm.raise(ErrorKind::Reference, "Cannot access '" + describe(vm, key) + "' before initialization");
  }
  return PropertyDescriptor::data(value, attribute::writable | attribute::enumerable);
}

Result<bool> ModuleNamespace::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (key.is_symbol()) return Object::define_own_property(vm, key, descriptor);
  const OwnProperty current = TRY(get_own_property(vm, key));
  if (!is_compatible_property_descriptor(false, descriptor, current)) return false;
  if (descriptor.has(attribute::writable) && !descriptor.writable()) return false;
  return descriptor.value.is_hole() || same_value(descriptor.value, current->value);
}

Result<bool> ModuleNamespace::has_property(VM& vm, PropertyKey key) {
  return key.is_symbol() ? Object::has_property(vm, key) : !bindings_->peek(key).is_hole();
}

Result<bool> ModuleNamespace::delete_property(VM& vm, PropertyKey key) {
  return !TRY(has_property(vm, key));
}

Result<std::vector<PropertyKey>> ModuleNamespace::own_property_keys(VM& vm) {
  std::vector<PropertyKey> keys = TRY(bindings_->own_property_keys(vm));
  keys.emplace_back(vm.symbol(WellKnown::ToStringTag));
  return keys;
}

void ModuleNamespace::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark(bindings_);
}

} // namespace loopline::js
