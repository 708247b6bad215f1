// The functions that make one promise of many.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

Result<Value> promise_all(VM& vm, const Arguments& arguments);
Result<Value> promise_all_settled(VM& vm, const Arguments& arguments);
Result<Value> promise_any(VM& vm, const Arguments& arguments);
Result<Value> promise_race(VM& vm, const Arguments& arguments);

} // namespace loopline::js
