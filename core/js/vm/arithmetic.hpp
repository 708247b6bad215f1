// The operators, for operands of any type.
#pragma once

#include "js/vm/bigint.hpp"

namespace loopline::js {

/// https://tc39.es/ecma262/#sec-applystringornumericbinaryoperator
Result<Value> apply_arithmetic(VM& vm, Arithmetic operation, Value left, Value right);

enum class Order : std::uint8_t { Less, Equal, Greater, Unordered };

/// The order that `<` and its kin see. https://tc39.es/ecma262/#sec-islessthan
Result<Order> compare(VM& vm, Value left, Value right);

/// `left % right`
double number_remainder(double left, double right);

} // namespace loopline::js
