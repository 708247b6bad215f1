#pragma once

#include "js/vm/operations.hpp"

namespace loopline::js {

/// An array or object whose members are being gone through. JSON keeps these in a vector and does not recurse,
/// because a browser's stack for WASM is far smaller than Node's.
struct JsonVisit {
  /// Appends a visit of `object` to `path`, or throws the RangeError of a full stack. An object's own enumerable keys
  /// are visited, unless `chosen_keys` is given.
  static Result<void> enter(VM& vm, std::vector<JsonVisit>& path, Object* object, PropertyKey key,
                            const std::vector<PropertyKey>* chosen_keys = nullptr);

  [[nodiscard]] bool is_done() const { return position == length; }
  PropertyKey next_key(VM& vm) { return is_array ? vm.index_key(position++) : keys[position++]; }

  Object* object;
  /// The key that led here.
  PropertyKey key;
  bool is_array = false;
  std::vector<PropertyKey> keys;
  std::uint64_t length = 0;
  std::uint64_t position = 0;
};

} // namespace loopline::js
