#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

/// `Function.prototype.bind`
Result<Value> function_bind(VM& vm, const Arguments& arguments);

/// The TypeError of `apply` for a value that cannot be called.
Thrown throw_cannot_apply(VM& vm, Value function);

/// The text that `eval` or `Function` is to compile, if the work and the memory for that are within the limits.
Result<std::u16string_view> to_source(VM& vm, Value value);

} // namespace loopline::js
