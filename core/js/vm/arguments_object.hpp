#pragma once

#include "js/vm/function.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-arguments-exotic-objects
class ArgumentsObject final : public Object {
public:
  static ArgumentsObject* create(VM& vm, const Arguments& arguments, const Code& code);
  explicit ArgumentsObject(VM& vm);
  static bool matches(const Object& object) { return object.kind() == ObjectKind::Arguments; }

  /// Makes the argument at `index`, if it was passed, an alias of a parameter.
  void map(std::uint32_t index, Box* parameter);

  bool intercepts(VM& vm, PropertyKey key) override;
  Result<OwnProperty> get_own_property(VM& vm, PropertyKey key) override;
  Result<bool> define_own_property(VM& vm, PropertyKey key, const PropertyDescriptor& descriptor) override;
  Result<bool> delete_property(VM& vm, PropertyKey key) override;
  Result<std::vector<PropertyKey>> own_property_keys(VM& vm) override;
  void scan(Marker& marker) override;

private:
  /// An index that is an alias. Nothing is stored for it, so that fast paths pass it by.
  struct Alias {
    Box* parameter = nullptr;
    Attributes attributes = attribute::all;
  };
  std::vector<Alias> aliases_;
};

} // namespace loopline::js
