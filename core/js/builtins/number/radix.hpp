#pragma once

#include "js/vm/operations.hpp"

namespace loopline::js {

/// The argument of a number's or a BigInt's `toString`.
Result<int> to_radix(VM& vm, Value value);

} // namespace loopline::js
