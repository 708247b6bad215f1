#include "js/vm/array.hpp"

#include "js/vm/operations.hpp"
#include "js/vm/shape.hpp"

#include <algorithm>

namespace loopline::js {

Array::Array(VM& vm, Object* prototype) : Array(Shape::root(vm, prototype, ObjectKind::Array)) {}

bool Array::intercepts(VM& vm, PropertyKey key) {
  return key == vm.names.length;
}

PropertyDescriptor Array::length_descriptor() const {
  return PropertyDescriptor::data(Value::number(length_), is_length_writable_ ? attribute::writable : attribute::none);
}

Result<OwnProperty> Array::get_own_property(VM& vm, PropertyKey key) {
  if (key == vm.names.length) return length_descriptor();
  return Object::get_own_property(vm, key);
}

Result<bool> Array::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (key == vm.names.length) return set_length(vm, descriptor);
  const bool extends = key.is_index() && key.as_index() >= length_;
  if (extends && !is_length_writable_) return false;
  if (!TRY(Object::define_own_property(vm, key, descriptor))) return false;
  if (extends) length_ = key.as_index() + 1;
  return true;
}

// https://tc39.es/ecma262/#sec-arraysetlength
Result<bool> Array::set_length(VM& vm, PropertyDescriptor descriptor) {
  std::optional<std::uint32_t> length;
  if (!descriptor.value.is_hole()) {
    length = TRY(to_uint32(vm, descriptor.value));
    if (*length != TRY(to_number(vm, descriptor.value))) return vm.range_error("Invalid array length");
    descriptor.value = Value::number(*length);
  }
  if (!is_compatible_property_descriptor(false, descriptor, length_descriptor())) return false;
  if (descriptor.has(attribute::writable)) is_length_writable_ = descriptor.writable();
  return length ? truncate(vm, *length) : true;
}

Result<bool> Array::truncate(VM& vm, std::uint32_t length) {
  const std::uint32_t wanted = length;
  if (has_sparse_indices() && length < length_) {
    TRY(vm.charge(slots().size()));
    std::vector<PropertyKey> beyond;
    for (const auto& [key, attributes] : shape()->entries()) {
      if (!key.is_index() || key.as_index() < wanted) continue;
      beyond.push_back(key);
      if ((attributes & attribute::configurable) == 0) length = std::max(length, key.as_index() + 1);
    }
    for (const PropertyKey key : beyond) {
      if (key.as_index() >= length) remove(vm, key);
    }
  }
  if (length < elements().size()) elements().resize(vm.heap, length);
  length_ = length;
  return length == wanted;
}

Result<bool> Array::delete_property(VM& vm, PropertyKey key) {
  return key == vm.names.length ? false : Object::delete_property(vm, key);
}

Result<std::vector<PropertyKey>> Array::own_property_keys(VM& vm) {
  std::vector<PropertyKey> keys = TRY(Object::own_property_keys(vm));
  keys.insert(std::ranges::partition_point(keys, &PropertyKey::is_index), vm.names.length);
  return keys;
}

} // namespace loopline::js
