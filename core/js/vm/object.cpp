// The internal methods of ordinary objects.
// https://tc39.es/ecma262/#sec-ordinary-object-internal-methods-and-internal-slots
#include "js/builtins/intrinsics.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/shape.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

Value either(Value given, Value fallback) {
  if (!given.is_hole()) return given;
  return fallback.is_hole() ? Value() : fallback;
}

bool differs(Value given, Value current) {
  return !given.is_hole() && !same_value(given, current);
}

/// The attributes of a stored property, without making one that is lazy.
std::optional<Attributes> stored_attributes(Object& object, PropertyKey key) {
  const ValueBuffer& elements = object.elements();
  if (key.is_index() && key.as_index() < elements.size() && !elements[key.as_index()].is_hole()) return attribute::all;
  const std::uint32_t slot = object.shape()->find(key);
  if (slot == Shape::absent) return {};
  return object.shape()->attributes(slot);
}

/// Whether a search along the prototypes of `start` is handed over to the exotic `object`. A function has no search of
/// its own, and may lack the keys that it intercepts, so a long chain of functions would recurse.
bool takes_over(const Object* object, const Object* start) {
  return object != start && !Function::matches(*object);
}

/// The end of an assignment that met no setter and nothing read-only.
Result<bool> set_on_receiver(VM& vm, PropertyKey key, Value value, Value receiver) {
  if (!receiver.is_object()) return false;
  Object* target = receiver.as_object();
  const OwnProperty existing = TRY(target->get_own_property(vm, key));
  if (!existing) return target->define_own_property(vm, key, PropertyDescriptor::data(value));
  if (!existing->writable()) return false;
  return target->define_own_property(vm, key, {.value = value});
}

} // namespace

bool is_compatible_property_descriptor(bool extensible, const PropertyDescriptor& descriptor,
                                       const OwnProperty& current) {
  if (!current) return extensible;
  if (current->configurable()) return true;
  if (descriptor.configurable()) return false;
  if (descriptor.has(attribute::enumerable) && descriptor.enumerable() != current->enumerable()) return false;
  if (current->is_accessor()) {
    return !descriptor.is_data() && !differs(descriptor.getter, current->getter) &&
           !differs(descriptor.setter, current->setter);
  }
  if (descriptor.is_accessor()) return false;
  return current->writable() || (!descriptor.writable() && !differs(descriptor.value, current->value));
}

Result<Object*> Object::get_prototype_of(VM&) {
  return prototype();
}

Result<bool> Object::set_prototype_of(VM& vm, Object* prototype) {
  if (prototype == this->prototype()) return true;
  // https://tc39.es/ecma262/#sec-immutable-prototype-exotic-objects
  if (!is_extensible_ || this == vm.intrinsic(object_prototype)) return false;
  for (const Object* above = prototype; above && above->kind_ != ObjectKind::Proxy; above = above->prototype()) {
    if (above == this) return false;
    TRY(vm.charge());
  }
  if (slots_.size() == 0 && !shape_->is_unique()) {
    shape_ = Shape::root(vm, prototype, kind_);
  } else {
    own_shape(vm)->set_prototype(vm, prototype);
  }
  return true;
}

Result<bool> Object::is_extensible(VM&) {
  return extensible();
}

Result<bool> Object::prevent_extensions(VM& vm) {
  own_shape(vm); // No cache adds a property to a unique shape.
  is_extensible_ = false;
  return true;
}

Result<OwnProperty> Object::get_own_property(VM& vm, PropertyKey key) {
  return stored_property(vm, key);
}

Result<bool> Object::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  const OwnProperty found = TRY(stored_property(vm, key));
  if (!is_compatible_property_descriptor(is_extensible_, descriptor, found)) return false;

  const PropertyDescriptor current = found.value_or(PropertyDescriptor());
  const Attributes attributes =
      (descriptor.attributes & descriptor.present) | (current.attributes & ~descriptor.present);
  if (descriptor.is_accessor() || (current.is_accessor() && !descriptor.is_data())) {
    auto* pair =
        vm.make<Accessor>(either(descriptor.getter, current.getter), either(descriptor.setter, current.setter));
    put(vm, key, Value::internal(pair), (attributes & ~attribute::writable) | attribute::accessor);
  } else {
    put(vm, key, either(descriptor.value, current.value), attributes);
  }
  return true;
}

Result<bool> Object::has_property(VM& vm, PropertyKey key) {
  for (Object* object = this; object; object = object->prototype()) {
    if (!object->is_exotic_for(vm, key)) {
      if (stored_attributes(*object, key)) return true;
    } else if (takes_over(object, this)) {
      return object->has_property(vm, key);
    } else if (TRY(object->get_own_property(vm, key))) {
      return true;
    }
    vm.heap.meter.charge(1);
  }
  return false;
}

Result<Value> Object::get(VM& vm, PropertyKey key, Value receiver) {
  for (Object* object = this; object; object = object->prototype()) {
    if (!object->is_exotic_for(vm, key)) {
      if (const Value value = object->peek(key); !value.is_hole()) return value;
    } else if (takes_over(object, this)) {
      return object->get(vm, key, receiver);
    }
    vm.heap.meter.charge(1);
    const OwnProperty property = TRY(object->get_own_property(vm, key));
    if (!property) continue;
    if (!property->is_accessor()) return property->value;
    return property->getter.is_undefined() ? Value() : vm.call(property->getter, receiver);
  }
  return Value();
}

Result<bool> Object::set(VM& vm, PropertyKey key, Value value, Value receiver) {
  for (Object* object = this; object; object = object->prototype()) {
    if (object->is_exotic_for(vm, key)) {
      if (takes_over(object, this)) return object->set(vm, key, value, receiver);
    } else if (const auto attributes = stored_attributes(*object, key); !attributes) {
      vm.heap.meter.charge(1);
      continue;
    } else if ((*attributes & attribute::writable) != 0) {
      // A member that is overwritten, or shadowed, before it was ever read is never made.
      if (receiver != Value(object)) break;
      object->put(vm, key, value, *attributes & ~attribute::lazy);
      return true;
    }
    const OwnProperty property = TRY(object->get_own_property(vm, key));
    if (!property) continue;
    if (property->writable()) break;
    if (!property->is_accessor() || property->setter.is_undefined()) return false;
    TRY(vm.call(property->setter, receiver, {value}));
    return true;
  }
  return set_on_receiver(vm, key, value, receiver);
}

Result<bool> Object::delete_property(VM& vm, PropertyKey key) {
  const auto attributes = stored_attributes(*this, key);
  if (!attributes) return true;
  if ((*attributes & attribute::configurable) == 0) return false;
  remove(vm, key);
  return true;
}

Result<std::vector<PropertyKey>> Object::own_property_keys(VM& vm) {
  TRY(vm.charge(elements_.size() + slots_.size()));
  std::vector<PropertyKey> keys;
  keys.reserve(elements_.size() + slots_.size());
  const auto add_named = [&](auto is_wanted) {
    for (const PropertyTable::Entry& entry : shape_->entries()) {
      if (is_wanted(entry.key)) keys.push_back(entry.key);
    }
  };
  for (std::uint32_t index = 0; index < elements_.size(); ++index) {
    if (!elements_[index].is_hole()) keys.push_back(PropertyKey::from_index(index));
  }
  if (has_sparse_indices_) {
    add_named([](PropertyKey key) { return key.is_index(); });
    std::ranges::sort(keys, {}, &PropertyKey::as_index);
  }
  add_named([](PropertyKey key) { return key.is_string(); });
  add_named([](PropertyKey key) { return key.is_symbol() && !key.is_private(); });
  return keys;
}

Result<Value> Object::call(VM& vm, const Arguments&) {
  return vm.type_error(describe(vm, this) + " is not a function");
}

bool Object::intercepts(VM&, PropertyKey) {
  return true;
}

Result<bool> has_own_property(VM& vm, Object* object, PropertyKey key) {
  if (!object->is_exotic_for(vm, key)) return stored_attributes(*object, key).has_value();
  return TRY(object->get_own_property(vm, key)).has_value();
}

Result<bool> has_enumerable_own_property(VM& vm, Object* object, PropertyKey key) {
  if (!object->is_exotic_for(vm, key)) {
    return (stored_attributes(*object, key).value_or(attribute::none) & attribute::enumerable) != 0;
  }
  const OwnProperty property = TRY(object->get_own_property(vm, key));
  return property && property->enumerable();
}

} // namespace loopline::js
