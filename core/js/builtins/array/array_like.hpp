// Objects with a length and indices, as the methods of Array see them. Each access counts as work.
#pragma once

#include "js/vm/operations.hpp"

namespace loopline::js {

/// An index or a length, which may be up to 2⁵³.
inline Value index_value(std::uint64_t index) {
  return Value::number(static_cast<double>(index));
}

/// `object[index]`
Result<Value> get_index(VM& vm, Object* object, std::uint64_t index);
/// The same, but the hole if there is no such property.
Result<Value> find_index(VM& vm, Object* object, std::uint64_t index);
/// `object[index] = value`, or a deletion for the hole.
Result<void> set_index(VM& vm, Object* object, std::uint64_t index, Value value);
/// Defines an element of a result, unless `value` is the hole.
Result<void> define_index(VM& vm, Object* object, std::uint64_t index, Value value);
/// `object.length = length`
Result<void> set_length(VM& vm, Object* object, std::uint64_t length);

/// The receiver of a method of Array, with its length when the method began.
struct ArrayLike {
  /// V8 names only some methods when `this` is null or undefined.
  static Result<ArrayLike> of_this(VM& vm, const Arguments& arguments, std::string_view method = {});
  /// The object if it is a plain array that still has this length, whose elements may be worked on directly.
  [[nodiscard]] Array* plain() const;

  Object* object = nullptr;
  std::uint64_t length = 0;
};

/// An array of `length` holes. https://tc39.es/ecma262/#sec-arraycreate
Result<Array*> array_create(VM& vm, std::uint64_t length, Object* prototype = nullptr);
/// https://tc39.es/ecma262/#sec-arrayspeciescreate
Result<Object*> array_species_create(VM& vm, Object* original, std::uint64_t length);

/// The index that a relative `position` names, as in `at` and `with`; nothing if it is outside [0, length).
std::optional<std::uint64_t> resolve_position(double position, std::uint64_t length);

} // namespace loopline::js
