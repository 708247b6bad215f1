#include "js/builtins/binary/typed_array.hpp"

#include "js/numeric/number_text.hpp"
#include "js/unicode/ascii.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// Whether a key spells a number, and so can only name an element.
/// https://tc39.es/ecma262/#sec-canonicalnumericindexstring
bool is_numeric(PropertyKey key) {
  if (!key.is_string()) return key.is_index();
  const std::u16string_view text = key.as_string()->view();
  if (text.empty() || !(is_ascii_digit(text[0]) || text[0] == u'-' || text[0] == u'I' || text[0] == u'N')) return false;
  return text == u"-0" || std::ranges::equal(text, number_to_string(string_to_number(text)));
}

} // namespace

TypedArray::TypedArray(VM& vm, Object* prototype, ElementType type, const Extent& extent)
    : ArrayBufferView(vm, prototype, ObjectKind::TypedArray, extent), type(type) {
  make_exotic();
}

Result<TypedArray*> TypedArray::create(VM& vm, ElementType type, std::uint64_t length, Object* prototype) {
  ArrayBuffer* buffer = TRY(ArrayBuffer::create(vm, length * element_info(type).size));
  if (!prototype) prototype = vm.intrinsic(typed_array_prototype_of(type));
  return vm.make<TypedArray>(vm, prototype, type, Extent{buffer, 0, buffer->bytes().size()});
}

Value TypedArray::element(VM& vm, std::uint64_t index) const {
  const std::span<std::uint8_t> memory = bytes();
  if ((index + 1) * element_size() > memory.size()) return Value::undefined();
  return from_element_bits(vm, type, load_element(type, memory.data() + (index * element_size())));
}

Result<void> TypedArray::set_element(VM& vm, std::uint64_t index, Value value) const {
  const ElementBits bits = TRY(to_element_bits(vm, type, value));
  const std::span<std::uint8_t> memory = bytes();
  if ((index + 1) * element_size() <= memory.size())
    store_element(type, memory.data() + (index * element_size()), bits);
  return {};
}

bool TypedArray::intercepts(VM&, PropertyKey key) {
  return is_numeric(key);
}

Result<bool> TypedArray::prevent_extensions(VM& vm) {
  const bool can_change = extent.buffer->is_resizable() && !(extent.buffer->is_shared() && extent.byte_length);
  return can_change ? false : Object::prevent_extensions(vm);
}

Result<OwnProperty> TypedArray::get_own_property(VM& vm, PropertyKey key) {
  if (!is_numeric(key)) return Object::get_own_property(vm, key);
  return has_element(key) ? PropertyDescriptor::data(element(vm, key.as_index())) : OwnProperty();
}

Result<bool> TypedArray::define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) {
  if (!is_numeric(key)) return Object::define_own_property(vm, key, descriptor);
  if (!has_element(key) || descriptor.is_accessor() || (descriptor.present & ~descriptor.attributes) != 0) return false;
  if (!descriptor.value.is_hole()) TRY(set_element(vm, key.as_index(), descriptor.value));
  return true;
}

Result<bool> TypedArray::has_property(VM& vm, PropertyKey key) {
  return is_numeric(key) ? has_element(key) : Object::has_property(vm, key);
}

Result<Value> TypedArray::get(VM& vm, PropertyKey key, Value receiver) {
  if (key.is_index()) return element(vm, key.as_index());
  return is_numeric(key) ? Value::undefined() : Object::get(vm, key, receiver);
}

Result<bool> TypedArray::set(VM& vm, PropertyKey key, Value value, Value receiver) {
  if (!is_numeric(key)) return Object::set(vm, key, value, receiver);
  if (receiver != Value(this)) return has_element(key) ? Object::set(vm, key, value, receiver) : true;
  TRY(set_element(vm, key.is_index() ? key.as_index() : PropertyKey::max_index, value));
  return true;
}

Result<bool> TypedArray::delete_property(VM& vm, PropertyKey key) {
  return is_numeric(key) ? !has_element(key) : Object::delete_property(vm, key);
}

Result<std::vector<PropertyKey>> TypedArray::own_property_keys(VM& vm) {
  const auto count = static_cast<std::uint32_t>(length());
  TRY(vm.check_memory(static_cast<double>(count) * sizeof(PropertyKey)));
  TRY(vm.charge(count));
  std::vector<PropertyKey> keys = TRY(Object::own_property_keys(vm));
  keys.insert(keys.begin(), count, PropertyKey());
  for (std::uint32_t index = 0; index < count; ++index) {
    keys[index] = PropertyKey::from_index(index);
  }
  return keys;
}

} // namespace loopline::js
