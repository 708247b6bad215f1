#include "js/builtins/object/descriptor.hpp"

#include "js/vm/operations.hpp"

namespace loopline::js {
namespace {

/// The hole if the field is absent.
Result<Value> read_field(VM& vm, Object* object, std::string_view name) {
  const PropertyKey key = vm.key(name);
  if (!TRY(object->has_property(vm, key))) return Value::hole();
  return object->get(vm, key, object);
}

Result<void> read_flag(VM& vm, Object* object, std::string_view name, Attributes flag, PropertyDescriptor& descriptor) {
  const Value value = TRY(read_field(vm, object, name));
  if (!value.is_hole()) descriptor.set(flag, to_boolean(value));
  return {};
}

Result<Value> read_function(VM& vm, Object* object, std::string_view name, std::string_view role) {
  const Value value = TRY(read_field(vm, object, name));
  if (value.is_hole() || value.is_undefined() || is_callable(value)) return value;
  return vm.type_error(std::string(role) + " must be a function: " + describe(vm, value));
}

} // namespace

Result<PropertyDescriptor> to_property_descriptor(VM& vm, Value value) {
  if (!value.is_object()) return vm.type_error("Property description must be an object: " + describe(vm, value));
  Object* object = value.as_object();
  PropertyDescriptor descriptor;
  TRY(read_flag(vm, object, "enumerable", attribute::enumerable, descriptor));
  TRY(read_flag(vm, object, "configurable", attribute::configurable, descriptor));
  descriptor.value = TRY(read_field(vm, object, "value"));
  TRY(read_flag(vm, object, "writable", attribute::writable, descriptor));
  descriptor.getter = TRY(read_function(vm, object, "get", "Getter"));
  descriptor.setter = TRY(read_function(vm, object, "set", "Setter"));
  if (descriptor.is_accessor() && descriptor.is_data()) {
    return vm.type_error(
        "Invalid property descriptor. Cannot both specify accessors and a value or writable attribute, " +
        describe(vm, Value(object)));
  }
  return descriptor;
}

Value from_property_descriptor(VM& vm, const OwnProperty& descriptor) {
  if (!descriptor) return Value::undefined();
  Object* object = vm.object();
  const auto write_field = [&](std::string_view name, Value value) {
    if (!value.is_hole()) object->put(vm, vm.key(name), value);
  };
  const auto write_flag = [&](std::string_view name, Attributes flag) {
    if (descriptor->has(flag)) write_field(name, Value::boolean((descriptor->attributes & flag) != 0));
  };
  write_field("value", descriptor->value);
  write_flag("writable", attribute::writable);
  write_field("get", descriptor->getter);
  write_field("set", descriptor->setter);
  write_flag("enumerable", attribute::enumerable);
  write_flag("configurable", attribute::configurable);
  return object;
}

} // namespace loopline::js
