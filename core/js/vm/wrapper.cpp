#include "js/vm/wrapper.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/vm/realm.hpp"

#include <algorithm>

namespace loopline::js {

Wrapper::Wrapper(VM& vm, Object* prototype, Value primitive)
    : Object(vm, prototype, ObjectKind::Wrapper), primitive(primitive) {
  if (primitive.is_string()) make_exotic();
}

bool Wrapper::intercepts(VM& vm, PropertyKey key) {
  return key == vm.names.length || (key.is_index() && key.as_index() < primitive.as_string()->view().size());
}

Result<OwnProperty> Wrapper::get_own_property(VM& vm, PropertyKey key) {
  if (!is_exotic_for(vm, key)) return Object::get_own_property(vm, key);
  String* string = primitive.as_string();
  if (!key.is_index()) return PropertyDescriptor::data(Value::number(string->length()), attribute::none);
  return PropertyDescriptor::data(vm.character(string->view()[key.as_index()]), attribute::enumerable);
}

Result<bool> Wrapper::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (!is_exotic_for(vm, key)) return Object::define_own_property(vm, key, descriptor);
  return is_compatible_property_descriptor(false, descriptor, TRY(get_own_property(vm, key)));
}

Result<bool> Wrapper::delete_property(VM& vm, PropertyKey key) {
  return is_exotic_for(vm, key) ? false : Object::delete_property(vm, key);
}

Result<std::vector<PropertyKey>> Wrapper::own_property_keys(VM& vm) {
  std::vector<PropertyKey> keys = TRY(Object::own_property_keys(vm));
  if (!primitive.is_string()) return keys;
  const std::uint32_t length = primitive.as_string()->length();
  TRY(vm.check_memory(static_cast<double>(length) * sizeof(PropertyKey)));
  TRY(vm.charge(length));
  keys.insert(std::ranges::partition_point(keys, &PropertyKey::is_index), vm.names.length);
  keys.insert(keys.begin(), length, PropertyKey());
  for (std::uint32_t index = 0; index < length; ++index)
    keys[index] = PropertyKey::from_index(index);
  return keys;
}

void Wrapper::scan(Marker& marker) {
  Object::scan(marker);
  marker.mark_value(primitive);
}

Object* primitive_prototype(VM& vm, Value primitive) {
  if (primitive.is_string()) {
    Object*& prototype = vm.realm().string_prototype;
    if (!prototype) prototype = vm.intrinsic(string_prototype);
    return prototype;
  }
  if (primitive.is_number()) return vm.intrinsic(number_prototype);
  if (primitive.is_boolean()) return vm.intrinsic(boolean_prototype);
  return vm.intrinsic(primitive.is_symbol() ? symbol_prototype : bigint_prototype);
}

Value unwrap(Value value) {
  const Wrapper* wrapper = value.as<Wrapper>();
  return wrapper ? wrapper->primitive : value;
}

} // namespace loopline::js
