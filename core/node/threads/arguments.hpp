// Reading what this folder's libraries pass to its bindings. Programs cannot reach those, so nothing is checked twice.
#pragma once

#include "js/vm/array.hpp"
#include "node/environment.hpp"
#include "node/handles/watcher.hpp"

namespace loopline::node {

inline std::string text_of(Value value) {
  return value.is_string() ? value.as_string()->utf8() : std::string();
}

inline std::int32_t integer_of(Value value) {
  return value.is_number() ? static_cast<std::int32_t>(value.as_number()) : 0;
}

/// The elements of a dense array, or none.
inline std::span<const Value> elements_of(Value value) {
  auto* const array = value.as<js::Array>();
  return array != nullptr ? array->elements().values() : std::span<const Value>();
}

/// A function whose first argument is a handle. It gives undefined once that is closed.
template <typename Kind, Result<Value> (*action)(VM&, Kind&, const Arguments&)>
Result<Value> with_handle(VM& vm, const Arguments& arguments) {
  const auto& open = Environment::of(vm).watchers->open;
  const auto found = open.find(integer_of(arguments[0]));
  if (found == open.end()) return Value();
  const std::shared_ptr<Watcher> kept = found->second;
  return action(vm, static_cast<Kind&>(*kept), arguments);
}

} // namespace loopline::node
