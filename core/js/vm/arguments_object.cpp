#include "js/vm/arguments_object.hpp"

#include "js/builtins/intrinsics.hpp"
#include "js/bytecode/code.hpp"
#include "js/vm/vm.hpp"

#include <algorithm>

namespace loopline::js {

ArgumentsObject::ArgumentsObject(VM& vm) : Object(vm, vm.intrinsic(object_prototype), ObjectKind::Arguments) {}

ArgumentsObject* ArgumentsObject::create(VM& vm, const Arguments& arguments, const Code& code) {
  auto* object = vm.make<ArgumentsObject>(vm);
  for (const Value argument : arguments.from(0))
    object->elements().push(vm.heap, argument);
  object->put(vm, vm.names.length, Value::number(arguments.size()), attribute::hidden);
  if (code.maps_arguments) {
    object->put(vm, vm.key("callee"), arguments.callee(), attribute::hidden);
  } else {
    Object* thrower = vm.intrinsic(throw_type_error_function);
    object->put(vm, vm.key("callee"), Value::internal(vm.make<Accessor>(thrower, thrower)), attribute::accessor);
  }
  object->put(vm, vm.symbol(WellKnown::Iterator), vm.intrinsic(array_values_function), attribute::hidden);
  return object;
}

void ArgumentsObject::map(std::uint32_t index, Box* parameter) {
  if (index >= elements().size()) return;
  make_exotic();
  aliases_.resize(std::max<std::size_t>(aliases_.size(), index + 1));
  aliases_[index].parameter = parameter;
  elements()[index] = Value::hole();
}

bool ArgumentsObject::intercepts(VM&, PropertyKey key) {
  return key.is_index() && key.as_index() < aliases_.size() && aliases_[key.as_index()].parameter;
}

Result<OwnProperty> ArgumentsObject::get_own_property(VM& vm, PropertyKey key) {
  if (!intercepts(vm, key)) return Object::get_own_property(vm, key);
  const Alias& alias = aliases_[key.as_index()];
  return PropertyDescriptor::data(alias.parameter->value, alias.attributes);
}

// The property is stored for the length of an ordinary definition, and stays so if that ends the alias.
Result<bool> ArgumentsObject::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (!intercepts(vm, key)) return Object::define_own_property(vm, key, descriptor);
  Alias& alias = aliases_[key.as_index()];
  put(vm, key, alias.parameter->value, alias.attributes);
  const bool is_defined = TRY(Object::define_own_property(vm, key, descriptor));
  const PropertyDescriptor defined = *TRY(Object::get_own_property(vm, key));
  if (defined.is_data()) alias.parameter->value = defined.value;
  if (defined.writable()) {
    alias.attributes = defined.attributes;
    remove(vm, key);
  } else {
    alias.parameter = nullptr;
  }
  return is_defined;
}

Result<bool> ArgumentsObject::delete_property(VM& vm, PropertyKey key) {
  if (!intercepts(vm, key)) return Object::delete_property(vm, key);
  Alias& alias = aliases_[key.as_index()];
  if ((alias.attributes & attribute::configurable) == 0) return false;
  alias.parameter = nullptr;
  return true;
}

Result<std::vector<PropertyKey>> ArgumentsObject::own_property_keys(VM& vm) {
  std::vector<PropertyKey> keys = TRY(Object::own_property_keys(vm));
  for (std::uint32_t index = 0; index < aliases_.size(); ++index) {
    if (!aliases_[index].parameter) continue;
    const auto is_before = [index](PropertyKey key) { return key.is_index() && key.as_index() < index; };
    keys.insert(std::ranges::partition_point(keys, is_before), PropertyKey::from_index(index));
  }
  return keys;
}

void ArgumentsObject::scan(Marker& marker) {
  Object::scan(marker);
  for (const Alias& alias : aliases_)
    marker.mark(alias.parameter);
}

} // namespace loopline::js
