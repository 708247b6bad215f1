// https://tc39.es/ecma262/#sec-operations-on-objects
#include "js/vm/operations.hpp"
#include "js/vm/property_errors.hpp"
#include "js/vm/shape.hpp"
#include "js/vm/wrapper.hpp"

#include <algorithm>

namespace loopline::js {

Result<Value> get(VM& vm, Value base, PropertyKey key) {
  if (base.is_object()) return base.as_object()->get(vm, key, base);
  if (base.is_nullish()) return throw_nullish_read(vm, base, key);
  if (base.is_string()) {
    String* string = base.as_string();
    if (key == vm.names.length) return Value::number(string->length());
    if (key.is_index() && key.as_index() < string->view().size()) return vm.character(string->view()[key.as_index()]);
  }
  return primitive_prototype(vm, base)->get(vm, key, base);
}

Result<Value> get(VM& vm, Value base, std::string_view name) {
  return get(vm, base, vm.key(name));
}

Result<Value> get_method(VM& vm, Value base, PropertyKey key) {
  const Value method = TRY(get(vm, base, key));
  if (method.is_nullish()) return Value();
  return require_callable(vm, method);
}

Value peek_inherited(VM& vm, Object* object, PropertyKey key) {
  for (; object && object->kind() != ObjectKind::Proxy; object = object->prototype()) {
    if (auto* function = object->as<Function>()) function->ensure_properties(vm);
    const std::uint32_t slot = object->shape()->find(key);
    if (slot == Shape::absent) continue;
    if ((object->shape()->attributes(slot) & attribute::lazy) != 0) {
      // Of the members that are not made yet, only a computed one can run code or fail.
      if (member_at(object->slots()[slot]).kind == Member::Kind::Computed) break;
      if (!object->get_own_property(vm, key).ok()) break;
    }
    const Value value = object->peek(key);
    return value.is_hole() ? Value() : value;
  }
  return {};
}

Result<void> set(VM& vm, Object* object, PropertyKey key, Value value) {
  if (!TRY(object->set(vm, key, value, object))) return throw_failed_set(vm, object, key);
  return {};
}

Result<void> set(VM& vm, Object* object, std::string_view name, Value value) {
  return set(vm, object, vm.key(name), value);
}

Result<void> create_data_property(VM& vm, Object* object, PropertyKey key, Value value) {
  return define_property_or_throw(vm, object, key, PropertyDescriptor::data(value));
}

Result<void> define_property_or_throw(VM& vm, Object* object, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (!TRY(object->define_own_property(vm, key, descriptor))) return throw_failed_define(vm, object, key);
  return {};
}

Result<void> delete_property_or_throw(VM& vm, Object* object, PropertyKey key) {
  if (!TRY(object->delete_property(vm, key))) return throw_failed_delete(vm, object, key);
  return {};
}

Result<Value> call_method(VM& vm, Value base, PropertyKey key, ValueList arguments) {
  return vm.call(TRY(get(vm, base, key)), base, arguments);
}

Result<bool> set_integrity_level(VM& vm, Object* object, IntegrityLevel level) {
  if (!TRY(object->prevent_extensions(vm))) return false;
  const std::vector<PropertyKey> keys = TRY(object->own_property_keys(vm));
  for (const PropertyKey key : keys) {
    TRY(vm.charge(10));
    PropertyDescriptor change{.present = attribute::configurable};
    if (level == IntegrityLevel::Frozen) {
      const OwnProperty property = TRY(object->get_own_property(vm, key));
      if (!property) continue;
      if (!property->is_accessor()) change.set(attribute::writable, false);
    }
    TRY(define_property_or_throw(vm, object, key, change));
  }
  return true;
}

Result<std::uint64_t> length_of_array_like(VM& vm, Object* object) {
  if (const Array* array = object->as<Array>()) return array->length();
  return to_length(vm, TRY(object->get(vm, vm.names.length, object)));
}

Result<std::vector<Value>> create_list_from_array_like(VM& vm, Value value) {
  if (!value.is_object()) return vm.type_error("CreateListFromArrayLike called on non-object");
  Object* object = value.as_object();
  const std::uint64_t length = TRY(length_of_array_like(vm, object));
  constexpr std::uint64_t longest = 1U << 24U;
  if (length > longest) return vm.range_error("Invalid array length");
  std::vector<Value> list;
  list.reserve(static_cast<std::size_t>(length));
  for (std::uint32_t index = 0; index < length; ++index) {
    TRY(vm.charge());
    list.push_back(TRY(object->get(vm, PropertyKey::from_index(index), object)));
  }
  return list;
}

Result<std::vector<PropertyKey>> enumerable_own_keys(VM& vm, Object* object) {
  std::vector<PropertyKey> keys = TRY(object->own_property_keys(vm));
  std::size_t kept = 0;
  for (const PropertyKey key : keys) {
    if (!key.is_symbol() && TRY(has_enumerable_own_property(vm, object, key))) keys[kept++] = key;
  }
  keys.resize(kept);
  return keys;
}

Result<void> copy_data_properties(VM& vm, Object* target, Value source, std::span<const PropertyKey> excluded) {
  if (source.is_nullish()) return {};
  Object* from = TRY(to_object(vm, source));
  const std::vector<PropertyKey> keys = TRY(from->own_property_keys(vm));
  for (const PropertyKey key : keys) {
    TRY(vm.charge(8));
    if (std::ranges::find(excluded, key) != excluded.end() || !TRY(has_enumerable_own_property(vm, from, key)))
      continue;
    TRY(create_data_property(vm, target, key, TRY(from->get(vm, key, from))));
  }
  return {};
}

Result<Object*> species_constructor(VM& vm, Object* object, const Builtin& fallback) {
  const Value constructor = TRY(object->get(vm, vm.names.constructor, object));
  if (constructor.is_undefined()) return vm.intrinsic(fallback);
  if (!constructor.is_object()) return vm.type_error("The .constructor property is not an object");
  const Value species = TRY(get(vm, constructor, vm.symbol(WellKnown::Species)));
  if (species.is_nullish()) return vm.intrinsic(fallback);
  if (!is_constructor(species)) return vm.type_error("object.constructor[Symbol.species] is not a constructor");
  return species.as_object();
}

Result<Object*> get_prototype_from_constructor(VM& vm, Object* constructor, const Builtin& fallback) {
  const Value prototype = constructor ? TRY(constructor->get(vm, vm.names.prototype, constructor)) : Value();
  return prototype.is_object() ? prototype.as_object() : vm.intrinsic(fallback);
}

} // namespace loopline::js
