// The specification's abstract operations, under its names. https://tc39.es/ecma262/#sec-abstract-operations
// This header brings in all that a typical native function needs.
#pragma once

#include "js/vm/array.hpp"
#include "js/vm/function.hpp"
#include "js/vm/vm.hpp"

namespace loopline::js {

inline constexpr double max_safe_integer = 9007199254740991.0;

// Conversions.

enum class Hint : std::uint8_t { Default, Number, String };

Result<Value> to_primitive(VM& vm, Value value, Hint hint = Hint::Default);
Result<Value> ordinary_to_primitive(VM& vm, Object* object, Hint hint);
bool to_boolean(Value value);
Result<double> to_number(VM& vm, Value value);
/// A number or a BigInt.
Result<Value> to_numeric(VM& vm, Value value);
Result<double> to_integer_or_infinity(VM& vm, Value value);
/// A number modulo 2³²; cast it for the narrower types.
std::int32_t wrap_to_int32(double number);
Result<std::int32_t> to_int32(VM& vm, Value value);
Result<std::uint32_t> to_uint32(VM& vm, Value value);
Result<std::uint64_t> to_length(VM& vm, Value value);
/// An argument such as those of `slice`: counted from the end if negative, within [0, length].
Result<std::uint64_t> to_relative_index(VM& vm, Value value, std::uint64_t length, std::uint64_t if_undefined = 0);
Result<String*> to_string(VM& vm, Value value);
/// `to_string`, as UTF-8.
Result<std::string> to_text(VM& vm, Value value);
Result<Object*> to_object(VM& vm, Value value);
Result<PropertyKey> to_property_key(VM& vm, Value value);
/// A key as guest code sees it: a string or a symbol.
Value key_to_value(VM& vm, PropertyKey key);

// Tests and comparisons.

inline bool is_callable(Value value) {
  return value.is_object() && value.as_object()->is_callable();
}
inline bool is_constructor(Value value) {
  return value.is_object() && value.as_object()->is_constructor();
}
bool is_strictly_equal(Value left, Value right);
Result<bool> is_loosely_equal(VM& vm, Value left, Value right);
bool same_value(Value left, Value right);
bool same_value_zero(Value left, Value right);
/// The result of `typeof`.
std::string_view type_of(Value value);
Result<bool> instance_of(VM& vm, Value value, Value constructor);
Result<bool> ordinary_has_instance(VM& vm, Value constructor, Value value);

// Objects. Those that return nothing throw V8's TypeError where the internal method answers false.

/// A property of any value, primitives included.
Result<Value> get(VM& vm, Value base, PropertyKey key);
Result<Value> get(VM& vm, Value base, std::string_view name);
/// Undefined if the property is null or undefined.
Result<Value> get_method(VM& vm, Value base, PropertyKey key);
Result<void> set(VM& vm, Object* object, PropertyKey key, Value value);
Result<void> set(VM& vm, Object* object, std::string_view name, Value value);
Result<void> create_data_property(VM& vm, Object* object, PropertyKey key, Value value);
Result<void> define_property_or_throw(VM& vm, Object* object, PropertyKey key, const PropertyDescriptor& descriptor);
Result<void> delete_property_or_throw(VM& vm, Object* object, PropertyKey key);
Result<bool> has_own_property(VM& vm, Object* object, PropertyKey key);
Result<bool> has_enumerable_own_property(VM& vm, Object* object, PropertyKey key);
/// A named data property, own or inherited, read without running guest code; otherwise undefined.
Value peek_inherited(VM& vm, Object* object, PropertyKey key);
/// Calls the method `key` of `base`: the specification's Invoke.
Result<Value> call_method(VM& vm, Value base, PropertyKey key, ValueList arguments = {});

enum class IntegrityLevel : std::uint8_t { Sealed, Frozen };
Result<bool> set_integrity_level(VM& vm, Object* object, IntegrityLevel level);

Result<std::uint64_t> length_of_array_like(VM& vm, Object* object);
Result<std::vector<Value>> create_list_from_array_like(VM& vm, Value value);
/// The own enumerable keys that are not symbols.
Result<std::vector<PropertyKey>> enumerable_own_keys(VM& vm, Object* object);
Result<void> copy_data_properties(VM& vm, Object* target, Value source, std::span<const PropertyKey> excluded = {});
Result<Object*> species_constructor(VM& vm, Object* object, const Builtin& fallback);
/// With a null `constructor`, the fallback.
Result<Object*> get_prototype_from_constructor(VM& vm, Object* constructor, const Builtin& fallback);

// Wording.

/// A value as V8 puts it in a message, without running guest code: `abc`, `5`, `#<Object>`, `[object Array]`.
std::string describe(VM& vm, Value value);
std::string describe(VM& vm, PropertyKey key);
/// A value with its type, as V8 names one that has no source text: `string "abc"`, `number 5`, `object null`.
std::string describe_with_type(VM& vm, Value value);
/// The function, or V8's "… is not a function".
Result<Object*> require_callable(VM& vm, Value value);
/// V8's "Method Map.prototype.get called on incompatible receiver …".
Thrown throw_incompatible_receiver(VM& vm, std::string_view method, Value receiver);

/// `this` as a T, or that TypeError.
template <typename T>
Result<T*> this_as(VM& vm, const Arguments& arguments, std::string_view method) {
  if (T* object = arguments.this_value().as<T>()) return object;
  return throw_incompatible_receiver(vm, method, arguments.this_value());
}

} // namespace loopline::js
