#pragma once

#include "js/builtins/binary/array_buffer.hpp"
#include "js/builtins/binary/element_type.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-typedarray-exotic-objects
class TypedArray final : public ArrayBufferView {
public:
  /// An array of `length` zeros with a buffer of its own. With no `prototype`, it has its type's.
  static Result<TypedArray*> create(VM& vm, ElementType type, std::uint64_t length, Object* prototype = nullptr);
  TypedArray(VM& vm, Object* prototype, ElementType type, const Extent& extent);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::TypedArray; }

  [[nodiscard]] std::size_t element_size() const { return element_info(type).size; }
  /// 0 if it is out of bounds.
  [[nodiscard]] std::size_t length() const { return bytes().size() / element_size(); }
  /// Undefined past the end.
  Value element(VM& vm, std::uint64_t index) const;
  /// Converts the value, and stores it unless the index is then past the end.
  Result<void> set_element(VM& vm, std::uint64_t index, Value value) const;

  bool intercepts(VM& vm, PropertyKey key) override;
  Result<bool> prevent_extensions(VM& vm) override;
  Result<OwnProperty> get_own_property(VM& vm, PropertyKey key) override;
  Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> has_property(VM& vm, PropertyKey key) override;
  Result<Value> get(VM& vm, PropertyKey key, Value receiver) override;
  Result<bool> set(VM& vm, PropertyKey key, Value value, Value receiver) override;
  Result<bool> delete_property(VM& vm, PropertyKey key) override;
  Result<std::vector<PropertyKey>> own_property_keys(VM& vm) override;

  const ElementType type;

private:
  [[nodiscard]] bool has_element(PropertyKey key) const { return key.is_index() && key.as_index() < length(); }
};

/// `Uint8Array` and its kin, in the order of ElementType.
extern const Builtin typed_array_constructors[std::size(element_table)];
const Builtin& typed_array_prototype_of(ElementType type);

} // namespace loopline::js
