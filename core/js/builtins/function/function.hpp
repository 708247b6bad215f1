#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

/// `Function.prototype.bind`
Result<Value> function_bind(VM& vm, const Arguments& arguments);

/// The TypeError of `apply` for a value that cannot be called.
Thrown throw_cannot_apply(VM& vm, Value function);

} // namespace loopline::js
