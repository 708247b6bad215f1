// The functions that make one promise of many.
#pragma once

#include "js/vm/builtin.hpp"

#include <optional>

namespace loopline::js {

Result<Value> promise_all(VM& vm, const Arguments& arguments);
Result<Value> promise_all_settled(VM& vm, const Arguments& arguments);
Result<Value> promise_any(VM& vm, const Arguments& arguments);
Result<Value> promise_race(VM& vm, const Arguments& arguments);

/// One input of `Promise.all`, `allSettled` or `any`.
struct CombinedInput {
  const char* method = nullptr;
  std::uint32_t index = 0;
  Object* promise = nullptr; ///< What the method returned.
};

/// The input for which a combinator made `handler`, if one did.
std::optional<CombinedInput> combined_input(Value handler);

} // namespace loopline::js
