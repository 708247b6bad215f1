#pragma once

#include "js/vm/symbol.hpp"

#include <optional>

namespace loopline::js {

/// An array index, an atom or a symbol. Equal keys have equal bits. Make one with `VM::key` or `to_property_key`.
class PropertyKey {
public:
  static constexpr std::uint32_t max_index = 0xFFFF'FFFE;

  /// No key.
  PropertyKey() = default;
  PropertyKey(Symbol* symbol) : value_(symbol) {} // NOLINT(google-explicit-constructor)
  static PropertyKey from_index(std::uint32_t index) {
    return PropertyKey(Value::integer(static_cast<std::int32_t>(index)));
  }
  static PropertyKey from_atom(String* atom) { return PropertyKey(Value(atom)); }

  [[nodiscard]] bool is_index() const { return value_.is_int(); }
  [[nodiscard]] bool is_string() const { return value_.is_string(); }
  [[nodiscard]] bool is_symbol() const { return value_.is_symbol(); }
  [[nodiscard]] bool is_private() const { return is_symbol() && as_symbol()->kind == Symbol::Kind::Private; }
  [[nodiscard]] std::uint32_t as_index() const { return static_cast<std::uint32_t>(value_.as_int()); }
  [[nodiscard]] String* as_string() const { return value_.as_string(); }
  [[nodiscard]] Symbol* as_symbol() const { return value_.as_symbol(); }

  [[nodiscard]] std::uint64_t bits() const { return value_.bits(); }
  void scan(Marker& marker) const { marker.mark_value(value_); }
  bool operator==(const PropertyKey&) const = default;

private:
  explicit PropertyKey(Value value) : value_(value) {}
  Value value_;
};

/// A set of the flags in `attribute`.
using Attributes = std::uint8_t;

namespace attribute {
inline constexpr Attributes none = 0;
inline constexpr Attributes writable = 1;
inline constexpr Attributes enumerable = 2;
inline constexpr Attributes configurable = 4;
inline constexpr Attributes accessor = 8; ///< The slot holds an Accessor.
inline constexpr Attributes lazy = 16;    ///< The slot holds the address of a Member that is not made yet.
/// As assignment makes a property.
inline constexpr Attributes all = writable | enumerable | configurable;
/// As built-in methods are.
inline constexpr Attributes hidden = writable | configurable;
} // namespace attribute

/// The two functions of an accessor property; either may be undefined.
class Accessor final : public Cell {
public:
  Accessor(Value getter, Value setter) : getter(getter), setter(setter) {}
  void scan(Marker& marker) override {
    marker.mark_value(getter);
    marker.mark_value(setter);
  }

  const Value getter;
  const Value setter;
};

/// https://tc39.es/ecma262/#sec-property-descriptor-specification-type
/// An absent value, getter or setter is the hole. `get_own_property` gives complete descriptors.
struct PropertyDescriptor {
  Value value = Value::hole();
  Value getter = Value::hole();
  Value setter = Value::hole();
  Attributes attributes = attribute::none; ///< The flags that are present and true.
  Attributes present = attribute::none;    ///< Which of the three flags are given.

  static PropertyDescriptor data(Value value, Attributes attributes = attribute::all) {
    return {.value = value, .attributes = attributes, .present = attribute::all};
  }
  static PropertyDescriptor accessor(Value getter, Value setter, Attributes attributes = attribute::configurable) {
    return {.getter = getter,
            .setter = setter,
            .attributes = attributes,
            .present = attribute::enumerable | attribute::configurable};
  }

  [[nodiscard]] bool is_accessor() const { return !getter.is_hole() || !setter.is_hole(); }
  [[nodiscard]] bool is_data() const { return !value.is_hole() || has(attribute::writable); }
  [[nodiscard]] bool has(Attributes flag) const { return (present & flag) != 0; }
  [[nodiscard]] bool writable() const { return (attributes & attribute::writable) != 0; }
  [[nodiscard]] bool enumerable() const { return (attributes & attribute::enumerable) != 0; }
  [[nodiscard]] bool configurable() const { return (attributes & attribute::configurable) != 0; }
  void set(Attributes flag, bool truth) {
    present |= flag;
    attributes = truth ? attributes | flag : attributes & ~flag;
  }
};

using OwnProperty = std::optional<PropertyDescriptor>;

} // namespace loopline::js
