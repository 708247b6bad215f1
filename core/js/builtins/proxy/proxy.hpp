#pragma once

#include "js/vm/vm.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-proxy-object-internal-methods-and-internal-slots
class Proxy final : public Object {
public:
  Proxy(VM& vm, Object* target, Object* handler);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::Proxy; }

  /// Null once revoked, as is the handler.
  [[nodiscard]] Object* target() const { return target_; }
  [[nodiscard]] Object* handler() const { return handler_; }
  void revoke() { target_ = handler_ = nullptr; }

  bool intercepts(VM&, PropertyKey) override { return true; }
  Result<Object*> get_prototype_of(VM& vm) override;
  Result<bool> set_prototype_of(VM& vm, Object* prototype) override;
  Result<bool> is_extensible(VM& vm) override;
  Result<bool> prevent_extensions(VM& vm) override;
  Result<OwnProperty> get_own_property(VM& vm, PropertyKey key) override;
  Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> has_property(VM& vm, PropertyKey key) override;
  Result<Value> get(VM& vm, PropertyKey key, Value receiver) override;
  Result<bool> set(VM& vm, PropertyKey key, Value value, Value receiver) override;
  Result<bool> delete_property(VM& vm, PropertyKey key) override;
  Result<std::vector<PropertyKey>> own_property_keys(VM& vm) override;
  Result<Value> call(VM& vm, const Arguments& arguments) override;
  void scan(Marker& marker) override;

private:
  Object* target_;
  Object* handler_;
};

} // namespace loopline::js
