#pragma once

#include "js/vm/operations.hpp"

namespace loopline::js {

/// `toLocaleString` of a number or a BigInt. https://tc39.es/ecma402/#sup-number.prototype.tolocalestring
Result<Value> format_number_in_locale(VM& vm, Value numeric, const Arguments& arguments);

} // namespace loopline::js
