// https://tc39.es/ecma262/#sec-testing-and-comparison-operations
#include "js/builtins/intrinsics.hpp"
#include "js/vm/arithmetic.hpp"
#include "js/vm/operations.hpp"

#include <cmath>

namespace loopline::js {
namespace {

Order to_order(std::partial_ordering ordering) {
  if (ordering < 0) return Order::Less;
  if (ordering > 0) return Order::Greater;
  return ordering == 0 ? Order::Equal : Order::Unordered;
}

/// The order of a BigInt and a primitive, or with `is_swapped` of the primitive and the BigInt.
Result<Order> compare_bigint(VM& vm, const BigInt& bigint, Value other, bool is_swapped) {
  if (other.is_string()) {
    BigInt* parsed = TRY(string_to_bigint(vm, other.as_string()->view()));
    if (!parsed) return Order::Unordered;
    other = parsed;
  }
  const std::partial_ordering ordering = other.is_bigint() ? bigint_compare(bigint, *other.as_bigint())
                                                           : bigint_compare(bigint, TRY(to_number(vm, other)));
  return to_order(is_swapped ? 0 <=> ordering : ordering);
}

} // namespace

bool is_strictly_equal(Value left, Value right) {
  if (left.is_number()) return right.is_number() && left.as_number() == right.as_number();
  if (left.is_string()) return right.is_string() && left.as_string()->equals(right.as_string());
  if (left.is_bigint()) return right.is_bigint() && bigint_compare(*left.as_bigint(), *right.as_bigint()) == 0;
  return left == right;
}

bool same_value_zero(Value left, Value right) {
  if (left.is_double() && std::isnan(left.as_double())) return right.is_double() && std::isnan(right.as_double());
  return is_strictly_equal(left, right);
}

bool same_value(Value left, Value right) {
  if (!same_value_zero(left, right)) return false;
  return !left.is_number() || left.as_number() != 0 ||
         std::signbit(left.as_number()) == std::signbit(right.as_number());
}

Result<bool> is_loosely_equal(VM& vm, Value left, Value right) {
  if (left.is_nullish() || right.is_nullish()) return left.is_nullish() && right.is_nullish();
  if (left.is_object() && right.is_object()) return left == right;
  if (left.is_object() || right.is_object()) {
    left = TRY(to_primitive(vm, left));
    return is_loosely_equal(vm, left, TRY(to_primitive(vm, right)));
  }
  if (left.is_symbol() || right.is_symbol()) return left == right;
  return TRY(compare(vm, left, right)) == Order::Equal;
}

Result<Order> compare(VM& vm, Value left, Value right) {
  left = TRY(to_primitive(vm, left, Hint::Number));
  right = TRY(to_primitive(vm, right, Hint::Number));
  if (left.is_string() && right.is_string()) {
    TRY(vm.charge(std::min(left.as_string()->length(), right.as_string()->length()) / 16));
    return to_order(left.as_string()->view() <=> right.as_string()->view());
  }
  if (left.is_bigint()) return compare_bigint(vm, *left.as_bigint(), right, false);
  if (right.is_bigint()) return compare_bigint(vm, *right.as_bigint(), left, true);
  const double first = TRY(to_number(vm, left));
  return to_order(first <=> TRY(to_number(vm, right)));
}

std::string_view type_of(Value value) {
  if (value.is_object()) return value.as_object()->is_callable() ? "function" : "object";
  if (value.is_string()) return "string";
  if (value.is_number()) return "number";
  if (value.is_boolean()) return "boolean";
  if (value.is_symbol()) return "symbol";
  if (value.is_bigint()) return "bigint";
  return value.is_null() ? "object" : "undefined";
}

// https://tc39.es/ecma262/#sec-instanceofoperator
Result<bool> instance_of(VM& vm, Value value, Value constructor) {
  if (!constructor.is_object()) return vm.type_error("Right-hand side of 'instanceof' is not an object");
  const Value test = TRY(get_method(vm, constructor, vm.symbol(WellKnown::HasInstance)));
  // Function.prototype's own method cannot be replaced, and is the ordinary test.
  if (test == vm.intrinsic(function_prototype)->peek(vm.symbol(WellKnown::HasInstance))) {
    return ordinary_has_instance(vm, constructor, value);
  }
  if (!test.is_undefined()) return to_boolean(TRY(vm.call(test, constructor, {value})));
  if (!is_callable(constructor)) return vm.type_error("Right-hand side of 'instanceof' is not callable");
  return ordinary_has_instance(vm, constructor, value);
}

Result<bool> ordinary_has_instance(VM& vm, Value constructor, Value value) {
  if (!is_callable(constructor)) return false;
  if (constructor.as_object()->kind() == ObjectKind::BoundFunction) {
    const VM::Descent descent(vm, 3);
    TRY(descent.check());
    return instance_of(vm, value, bound_target(constructor.as_object()));
  }
  if (!value.is_object()) return false;
  const Value prototype = TRY(get(vm, constructor, vm.names.prototype));
  if (!prototype.is_object()) {
    return vm.type_error("Function has non-object prototype '" + describe(vm, prototype) + "' in instanceof check");
  }
  for (Object* above = value.as_object(); above;) {
    TRY(vm.charge());
    above = TRY(above->get_prototype_of(vm));
    if (above == prototype.as_object()) return true;
  }
  return false;
}

} // namespace loopline::js
