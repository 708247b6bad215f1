// https://tc39.es/ecma262/#sec-object-constructor
#include "js/builtins/constructor.hpp"
#include "js/builtins/embedded_script.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/object/descriptor.hpp"
#include "js/builtins/object/object.hpp"
#include "js/vm/iterator.hpp"

namespace loopline::js {

extern const char object_group_by_js[];

namespace {

/// The work of visiting one property.
constexpr int property_work = 8;

Result<Value> construct_object(VM& vm, const Arguments& arguments) {
  if (arguments.new_target() && arguments.new_target() != arguments.callee()) {
    return vm.make<Object>(vm, TRY(prototype_for_new(vm, arguments, object_prototype)));
  }
  if (arguments[0].is_nullish()) return vm.object();
  return to_object(vm, arguments[0]);
}

/// The value of an own property, or the hole unless it is enumerable.
Result<Value> enumerable_value(VM& vm, Object* object, PropertyKey key) {
  TRY(vm.charge(property_work));
  const OwnProperty property = TRY(object->get_own_property(vm, key));
  if (!property || !property->enumerable()) return Value::hole();
  return object->get(vm, key, object);
}

Result<Value> object_assign(VM& vm, const Arguments& arguments) {
  Object* target = TRY(to_object(vm, arguments[0]));
  for (const Value given : arguments.from(1)) {
    if (given.is_nullish()) continue;
    Object* source = TRY(to_object(vm, given));
    for (const PropertyKey key : TRY(source->own_property_keys(vm))) {
      const Value value = TRY(enumerable_value(vm, source, key));
      if (!value.is_hole()) TRY(set(vm, target, key, value));
    }
  }
  return target;
}

Result<Value> object_get_own_property_descriptor(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments[0]));
  const PropertyKey key = TRY(to_property_key(vm, arguments[1]));
  return from_property_descriptor(vm, TRY(object->get_own_property(vm, key)));
}

Result<Value> object_get_own_property_descriptors(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments[0]));
  Object* descriptors = vm.object();
  for (const PropertyKey key : TRY(object->own_property_keys(vm))) {
    TRY(vm.charge(property_work));
    const OwnProperty property = TRY(object->get_own_property(vm, key));
    if (property) descriptors->put(vm, key, from_property_descriptor(vm, property));
  }
  return descriptors;
}

/// https://tc39.es/ecma262/#sec-getownpropertykeys
template <bool wants_symbols>
Result<Value> get_own_property_keys(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments[0]));
  std::vector<PropertyKey> keys = TRY(object->own_property_keys(vm));
  std::erase_if(keys, [](PropertyKey key) { return key.is_symbol() != wants_symbols; });
  return create_key_array(vm, keys);
}

Result<Value> object_has_own(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments[0]));
  return Value::boolean(TRY(has_own_property(vm, object, TRY(to_property_key(vm, arguments[1])))));
}

Result<Value> object_is(VM&, const Arguments& arguments) {
  return Value::boolean(same_value(arguments[0], arguments[1]));
}

Thrown throw_cannot_prevent_extensions(VM& vm, const Object& object) {
  const bool is_proxy = object.kind() == ObjectKind::Proxy;
  return vm.type_error(is_proxy ? "'preventExtensions' on proxy: trap returned falsish" : "Cannot prevent extensions");
}

Result<Value> object_prevent_extensions(VM& vm, const Arguments& arguments) {
  auto* object = arguments[0].as<Object>();
  if (object && !TRY(object->prevent_extensions(vm))) return throw_cannot_prevent_extensions(vm, *object);
  return arguments[0];
}

template <IntegrityLevel level>
Result<Value> object_set_integrity(VM& vm, const Arguments& arguments) {
  auto* object = arguments[0].as<Object>();
  if (!object) return arguments[0];
  if (level == IntegrityLevel::Frozen && object->kind() == ObjectKind::TypedArray &&
      TRY(has_own_property(vm, object, PropertyKey::from_index(0)))) {
    TRY(object->prevent_extensions(vm));
    return vm.type_error("Cannot freeze array buffer views with elements");
  }
  if (!TRY(set_integrity_level(vm, object, level))) return throw_cannot_prevent_extensions(vm, *object);
  return object;
}

/// https://tc39.es/ecma262/#sec-testintegritylevel
template <IntegrityLevel level>
Result<Value> test_integrity_level(VM& vm, const Arguments& arguments) {
  auto* object = arguments[0].as<Object>();
  if (!object) return Value::boolean(true);
  if (TRY(object->is_extensible(vm))) return Value::boolean(false);
  for (const PropertyKey key : TRY(object->own_property_keys(vm))) {
    TRY(vm.charge(property_work));
    const OwnProperty property = TRY(object->get_own_property(vm, key));
    if (!property) continue;
    if (property->configurable() || (level == IntegrityLevel::Frozen && property->writable())) {
      return Value::boolean(false);
    }
  }
  return Value::boolean(true);
}

/// https://tc39.es/ecma262/#sec-objectdefineproperties
Result<Value> define_properties(VM& vm, Object* object, Value properties) {
  Object* source = TRY(to_object(vm, properties));
  std::vector<std::pair<PropertyKey, PropertyDescriptor>> descriptors;
  for (const PropertyKey key : TRY(source->own_property_keys(vm))) {
    const Value value = TRY(enumerable_value(vm, source, key));
    if (!value.is_hole()) descriptors.emplace_back(key, TRY(to_property_descriptor(vm, value)));
  }
  for (const auto& [key, descriptor] : descriptors) {
    TRY(define_property_or_throw(vm, object, key, descriptor));
  }
  return object;
}

Result<Value> object_create(VM& vm, const Arguments& arguments) {
  auto* object = vm.make<Object>(vm, TRY(to_prototype(vm, arguments[0])));
  if (arguments[1].is_undefined()) return object;
  return define_properties(vm, object, arguments[1]);
}

Result<Value> object_define_properties(VM& vm, const Arguments& arguments) {
  if (!arguments[0].is_object()) return vm.type_error("Object.defineProperties called on non-object");
  return define_properties(vm, arguments[0].as_object(), arguments[1]);
}

Result<Value> object_define_property(VM& vm, const Arguments& arguments) {
  if (!arguments[0].is_object()) return vm.type_error("Object.defineProperty called on non-object");
  const PropertyKey key = TRY(to_property_key(vm, arguments[1]));
  TRY(define_property_or_throw(vm, arguments[0].as_object(), key, TRY(to_property_descriptor(vm, arguments[2]))));
  return arguments[0];
}

Result<Value> object_get_prototype_of(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments[0]));
  return Value::object_or_null(TRY(object->get_prototype_of(vm)));
}

Result<Value> object_set_prototype_of(VM& vm, const Arguments& arguments) {
  if (arguments[0].is_nullish()) return vm.type_error("Object.setPrototypeOf called on null or undefined");
  Object* prototype = TRY(to_prototype(vm, arguments[1]));
  if (arguments[0].is_object()) TRY(set_prototype_or_throw(vm, arguments[0].as_object(), prototype));
  return arguments[0];
}

Result<Value> object_is_extensible(VM& vm, const Arguments& arguments) {
  return Value::boolean(arguments[0].is_object() && TRY(arguments[0].as_object()->is_extensible(vm)));
}

Result<Value> object_keys(VM& vm, const Arguments& arguments) {
  return create_key_array(vm, TRY(enumerable_own_keys(vm, TRY(to_object(vm, arguments[0])))));
}

/// https://tc39.es/ecma262/#sec-enumerableownproperties
template <bool with_keys>
Result<Value> enumerable_own_properties(VM& vm, const Arguments& arguments) {
  Object* object = TRY(to_object(vm, arguments[0]));
  Array* result = vm.array();
  for (const PropertyKey key : TRY(object->own_property_keys(vm))) {
    if (key.is_symbol()) continue;
    const Value value = TRY(enumerable_value(vm, object, key));
    if (!value.is_hole()) result->append(vm.heap, with_keys ? vm.array({key_to_value(vm, key), value}) : value);
  }
  return result;
}

Result<Value> define_entry(VM& vm, const Arguments& arguments) {
  arguments.this_value().as_object()->put(vm, TRY(to_property_key(vm, arguments[0])), arguments[1]);
  return Value::undefined();
}

Result<Value> object_from_entries(VM& vm, const Arguments& arguments) {
  if (arguments[0].is_nullish()) return vm.type_error("undefined is not iterable");
  return add_entries_from_iterable(vm, vm.object(), arguments[0], vm.function(define_entry, "", 2));
}

Result<void> add_entry(VM& vm, Object* target, Value entry, Value add) {
  if (!entry.is_object()) return vm.type_error("Iterator value " + describe(vm, entry) + " is not an entry object");
  const Value key = TRY(get(vm, entry, PropertyKey::from_index(0)));
  const Value value = TRY(get(vm, entry, PropertyKey::from_index(1)));
  TRY(vm.call(add, target, {key, value}));
  return {};
}

Result<Value> native_to_property_key(VM& vm, const Arguments& arguments) {
  return arguments[0].is_object() ? to_primitive(vm, arguments[0], Hint::String) : arguments[0];
}

constexpr Member group_by_natives[] = {method("toPrimitiveKey", 1, native_to_property_key)};
constexpr EmbeddedScript group_by_script = {"object/group_by", object_group_by_js, group_by_natives};

constexpr Member members[] = {
    prototype_link(object_prototype),
    method("assign", 2, object_assign),
    method("getOwnPropertyDescriptor", 2, object_get_own_property_descriptor),
    method("getOwnPropertyDescriptors", 1, object_get_own_property_descriptors),
    method("getOwnPropertyNames", 1, get_own_property_keys<false>),
    method("getOwnPropertySymbols", 1, get_own_property_keys<true>),
    method("hasOwn", 2, object_has_own),
    method("is", 2, object_is),
    method("preventExtensions", 1, object_prevent_extensions),
    method("seal", 1, object_set_integrity<IntegrityLevel::Sealed>),
    method("create", 2, object_create),
    method("defineProperties", 2, object_define_properties),
    method("defineProperty", 3, object_define_property),
    method("freeze", 1, object_set_integrity<IntegrityLevel::Frozen>),
    method("getPrototypeOf", 1, object_get_prototype_of),
    method("setPrototypeOf", 2, object_set_prototype_of),
    method("isExtensible", 1, object_is_extensible),
    method("isFrozen", 1, test_integrity_level<IntegrityLevel::Frozen>),
    method("isSealed", 1, test_integrity_level<IntegrityLevel::Sealed>),
    method("keys", 1, object_keys),
    method("entries", 1, enumerable_own_properties<true>),
    method("fromEntries", 1, object_from_entries),
    method("values", 1, enumerable_own_properties<false>),
    scripted("groupBy", group_by_script),
};

} // namespace

constinit const Builtin object_constructor = constructor("Object", 1, construct_object, members);

Result<Value> create_key_array(VM& vm, std::span<const PropertyKey> keys) {
  Array* array = vm.array();
  for (const PropertyKey key : keys) {
    TRY(vm.charge());
    array->append(vm.heap, key_to_value(vm, key));
  }
  return array;
}

Result<Value> add_entries_from_iterable(VM& vm, Object* target, Value iterable, Value add) {
  const IteratorRecord iterator = TRY(get_iterator(vm, iterable));
  for (Value entry = TRY(iterator.step(vm)); !entry.is_hole(); entry = TRY(iterator.step(vm))) {
    TRY(vm.charge(property_work));
    if (!add_entry(vm, target, entry, add).ok()) return iterator.close_after_throw(vm);
  }
  return target;
}

} // namespace loopline::js
