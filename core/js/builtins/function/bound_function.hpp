#pragma once

#include "js/vm/object.hpp"

namespace loopline::js {

/// `Function.prototype.bind`
Result<Value> function_bind(VM& vm, const Arguments& arguments);

} // namespace loopline::js
