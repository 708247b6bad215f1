// https://tc39.es/ecma262/#sec-math-object
#include "js/builtins/globals.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/numeric/elementary.hpp"
#include "js/vm/host.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace loopline::js {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

template <double (*function)(double)>
Result<Value> unary(VM& vm, const Arguments& arguments) {
  return Value::number(function(TRY(to_number(vm, arguments[0]))));
}

template <double (*function)(double, double)>
Result<Value> binary(VM& vm, const Arguments& arguments) {
  const double first = TRY(to_number(vm, arguments[0]));
  return Value::number(function(first, TRY(to_number(vm, arguments[1]))));
}

/// Halves go up, where C's go away from zero.
double math_round(double x) {
  const double above = std::ceil(x);
  return above - 0.5 > x ? above - 1 : above;
}

double math_sign(double x) {
  return x == 0 || std::isnan(x) ? x : std::copysign(1.0, x);
}

double math_fround(double x) {
  return static_cast<float>(x);
}

double math_clz32(double x) {
  return std::countl_zero(static_cast<std::uint32_t>(wrap_to_int32(x)));
}

double math_imul(double x, double y) {
  return static_cast<std::int32_t>(static_cast<std::int64_t>(wrap_to_int32(x)) * wrap_to_int32(y));
}

/// The largest argument when `sign` is 1, and the smallest when it is -1.
template <int sign>
Result<Value> extreme(VM& vm, const Arguments& arguments) {
  double largest = -infinity;
  for (const Value argument : arguments.from(0)) {
    const double x = sign * TRY(to_number(vm, argument));
    if (x > largest || std::isnan(x) || (x == largest && !std::signbit(x))) largest = x;
  }
  return Value::number(sign * largest);
}

/// Scales by the largest and sums with Kahan's compensation, which decides the last digit in V8.
Result<Value> math_hypot(VM& vm, const Arguments& arguments) {
  std::vector<double> sides;
  double largest = 0;
  for (const Value argument : arguments.from(0)) {
    sides.push_back(std::abs(TRY(to_number(vm, argument))));
    largest = std::max(largest, sides.back());
  }
  if (largest == infinity) return Value::number(infinity);
  double sum = 0;
  double excess = 0;
  for (const double side : sides) {
    const double scaled = largest == 0 ? side : side / largest;
    const double term = (scaled * scaled) - excess;
    excess = ((sum + term) - sum) - term;
    sum += term;
  }
  return Value::number(std::sqrt(sum) * largest);
}

Result<Value> math_random(VM& vm, const Arguments&) {
  return Value::number(vm.host.random());
}

constexpr Member members[] = {
    method("abs", 1, unary<std::fabs>),
    method("acos", 1, unary<elementary::acos>),
    method("acosh", 1, unary<elementary::acosh>),
    method("asin", 1, unary<elementary::asin>),
    method("asinh", 1, unary<elementary::asinh>),
    method("atan", 1, unary<elementary::atan>),
    method("atanh", 1, unary<elementary::atanh>),
    method("atan2", 2, binary<elementary::atan2>),
    method("ceil", 1, unary<std::ceil>),
    method("cbrt", 1, unary<elementary::cbrt>),
    method("expm1", 1, unary<elementary::expm1>),
    method("clz32", 1, unary<math_clz32>),
    method("cos", 1, unary<elementary::cos>),
    method("cosh", 1, unary<elementary::cosh>),
    method("exp", 1, unary<elementary::exp>),
    method("floor", 1, unary<std::floor>),
    method("fround", 1, unary<math_fround>),
    method("hypot", 2, math_hypot),
    method("imul", 2, binary<math_imul>),
    method("log", 1, unary<elementary::log>),
    method("log1p", 1, unary<elementary::log1p>),
    method("log2", 1, unary<elementary::log2>),
    method("log10", 1, unary<elementary::log10>),
    method("max", 2, extreme<1>),
    method("min", 2, extreme<-1>),
    method("pow", 2, binary<elementary::pow>),
    method("random", 0, math_random),
    method("round", 1, unary<math_round>),
    method("sign", 1, unary<math_sign>),
    method("sin", 1, unary<elementary::sin>),
    method("sinh", 1, unary<elementary::sinh>),
    method("sqrt", 1, unary<std::sqrt>),
    method("tan", 1, unary<elementary::tan>),
    method("tanh", 1, unary<elementary::tanh>),
    method("trunc", 1, unary<std::trunc>),
    constant("E", std::numbers::e),
    constant("LN10", std::numbers::ln10),
    constant("LN2", std::numbers::ln2),
    constant("LOG10E", std::numbers::log10e),
    constant("LOG2E", std::numbers::log2e),
    constant("PI", std::numbers::pi),
    constant("SQRT1_2", std::numbers::sqrt2 / 2),
    constant("SQRT2", std::numbers::sqrt2),
    tag("Math"),
};

} // namespace

constinit const Builtin math_object = {.prototype = &object_prototype, .members = members};

} // namespace loopline::js
