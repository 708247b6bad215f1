#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

/// A boxed boolean, number, string, symbol or BigInt. https://tc39.es/ecma262/#sec-string-exotic-objects
class Wrapper final : public Object {
public:
  Wrapper(VM& vm, Object* prototype, Value primitive);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::Wrapper; }

  bool intercepts(VM& vm, PropertyKey key) override;
  Result<OwnProperty> get_own_property(VM& vm, PropertyKey key) override;
  Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(VM& vm, PropertyKey key) override;
  Result<std::vector<PropertyKey>> own_property_keys(VM& vm) override;
  void scan(Marker& marker) override;

  const Value primitive;
};

/// The prototype whose properties a primitive other than null or undefined shows.
Object* primitive_prototype(VM& vm, Value primitive);

/// The primitive inside a wrapper; any other value as it is.
Value unwrap(Value value);

} // namespace loopline::js
