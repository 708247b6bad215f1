#include "js/vm/property_errors.hpp"

#include "js/vm/operations.hpp"

namespace loopline::js {
namespace {

Thrown throw_falsish_trap(VM& vm, const std::string& trap, PropertyKey key) {
  return vm.type_error("'" + trap + "' on proxy: trap returned falsish for property '" + describe(vm, key) + "'");
}

/// Such as `string 'abc'`.
std::string quote_with_type(VM& vm, Value value) {
  return std::string(type_of(value)) + " '" + describe(vm, value) + "'";
}

} // namespace

Thrown throw_nullish_read(VM& vm, Value base, PropertyKey key) {
  return vm.type_error("Cannot read properties of " + describe(vm, base) + " (reading '" + describe(vm, key) + "')");
}

Thrown throw_nullish_write(VM& vm, Value base, PropertyKey key) {
  return vm.type_error("Cannot set properties of " + describe(vm, base) + " (setting '" + describe(vm, key) + "')");
}

Thrown throw_failed_set(VM& vm, Value base, PropertyKey key) {
  const std::string name = describe(vm, key);
  const auto throw_read_only = [&](const std::string& property) {
    return vm.type_error("Cannot assign to read only property '" + property + "' of " + quote_with_type(vm, base));
  };
  for (Object* holder = TRY(to_object(vm, base)); holder; holder = holder->prototype()) {
    if (holder->kind() == ObjectKind::Proxy) return throw_falsish_trap(vm, "set", key);
    const OwnProperty property = TRY(holder->get_own_property(vm, key));
    if (!property) continue;
    if (property->is_accessor()) {
      return vm.type_error("Cannot set property " + name + " of " + describe(vm, base) + " which has only a getter");
    }
    if (!property->writable() || holder->kind() == ObjectKind::ModuleNamespace) return throw_read_only(name);
    if (const Array* array = base.as<Array>(); array && key == vm.names.length) {
      return throw_failed_delete(vm, base.as_object(), PropertyKey::from_index(array->length() - 1));
    }
    break;
  }
  if (!base.is_object()) return vm.type_error("Cannot create property '" + name + "' on " + quote_with_type(vm, base));
  if (base.as<Array>() && base.as_object()->extensible()) return throw_read_only("length");
  return vm.type_error("Cannot add property " + name + ", object is not extensible");
}

Thrown throw_failed_define(VM& vm, Object* object, PropertyKey key) {
  if (object->kind() == ObjectKind::Proxy) return throw_falsish_trap(vm, "defineProperty", key);
  if (TRY(has_own_property(vm, object, key))) return vm.type_error("Cannot redefine property: " + describe(vm, key));
  if (object->kind() == ObjectKind::TypedArray && object->is_exotic_for(vm, key)) {
    return vm.type_error("Invalid typed array index");
  }
  return vm.type_error("Cannot define property " + describe(vm, key) + ", object is not extensible");
}

Thrown throw_failed_delete(VM& vm, Object* object, PropertyKey key) {
  if (object->kind() == ObjectKind::Proxy) return throw_falsish_trap(vm, "deleteProperty", key);
  return vm.type_error("Cannot delete property '" + describe(vm, key) + "' of " + describe(vm, object));
}

} // namespace loopline::js
