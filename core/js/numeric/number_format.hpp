#pragma once

// The texts of Number.prototype's methods, for finite numbers.

#include <optional>
#include <string>

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-number.prototype.tofixed
std::string number_to_fixed(double number, int fraction_digits);

/// With no count, as many digits as identify the number. https://tc39.es/ecma262/#sec-number.prototype.toexponential
std::string number_to_exponential(double number, std::optional<int> fraction_digits);

/// https://tc39.es/ecma262/#sec-number.prototype.toprecision
std::string number_to_precision(double number, int precision);

/// In a radix other than 10, with as many digits as V8 gives.
std::string number_to_radix(double number, int radix);

} // namespace loopline::js
