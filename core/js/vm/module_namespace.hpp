#pragma once

#include "js/vm/function.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-module-namespace-exotic-objects
class ModuleNamespace final : public Object {
public:
  explicit ModuleNamespace(VM& vm);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::ModuleNamespace; }

  /// Adds an export. They are listed in this order.
  void add(VM& vm, PropertyKey name, Box* binding) { bindings_->put(vm, name, Value::internal(binding)); }

  bool intercepts(VM&, PropertyKey key) override { return !key.is_symbol(); }
  Result<OwnProperty> get_own_property(VM& vm, PropertyKey key) override;
  Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> has_property(VM& vm, PropertyKey key) override;
  Result<bool> set(VM&, PropertyKey, Value, Value) override { return false; }
  Result<bool> delete_property(VM& vm, PropertyKey key) override;
  Result<std::vector<PropertyKey>> own_property_keys(VM& vm) override;
  void scan(Marker& marker) override;

private:
  Object* bindings_; ///< The box of each export, under its name.
};

} // namespace loopline::js
