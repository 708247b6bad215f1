// https://tc39.es/ecma262/#sec-bigint-objects
#include "js/builtins/bigint/bigint.hpp"

#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/locale/number_locale.hpp"
#include "js/builtins/number/radix.hpp"
#include "js/builtins/receiver.hpp"

#include <cmath>

namespace loopline::js {
namespace {

Result<Value> call_bigint(VM& vm, const Arguments& arguments) {
  if (arguments.new_target()) return vm.type_error("BigInt is not a constructor");
  const Value primitive = TRY(to_primitive(vm, arguments[0], Hint::Number));
  if (!primitive.is_number()) return to_bigint(vm, primitive);
  const double number = primitive.as_number();
  if (std::isfinite(number) && number == std::trunc(number)) return bigint_from_double(vm, number);
  return vm.range_error("The number " + describe(vm, primitive) +
                        " cannot be converted to a BigInt because it is not an integer");
}

/// `asIntN` and `asUintN`.
template <bool is_signed>
Result<Value> wrap_to_width(VM& vm, const Arguments& arguments) {
  const double width = TRY(to_integer_or_infinity(vm, arguments[0]));
  if (width < 0 || width > max_safe_integer)
    return vm.range_error("Invalid value: not (convertible to) a safe integer");
  BigInt* value = TRY(to_bigint(vm, arguments[1]));
  if (static_cast<double>(bigint_bit_length(*value)) < width && (is_signed || !value->is_negative)) return value;

  const BigInt* one = bigint_from_int64(vm, 1);
  const BigInt* modulus = TRY(bigint_arithmetic(vm, Arithmetic::ShiftLeft, *one, *bigint_from_double(vm, width)));
  const BigInt* mask = TRY(bigint_arithmetic(vm, Arithmetic::Subtract, *modulus, *one));
  BigInt* wrapped = TRY(bigint_arithmetic(vm, Arithmetic::BitAnd, *value, *mask));
  if (!is_signed || wrapped->is_zero() || static_cast<double>(bigint_bit_length(*wrapped)) < width) return wrapped;
  return bigint_arithmetic(vm, Arithmetic::Subtract, *wrapped, *modulus);
}

Result<Value> bigint_value_of(VM& vm, const Arguments& arguments) {
  return this_primitive(vm, arguments, &Value::is_bigint, "BigInt");
}

Result<Value> bigint_to_string_method(VM& vm, const Arguments& arguments) {
  const BigInt* value = TRY(bigint_value_of(vm, arguments)).as_bigint();
  const int radix = TRY(to_radix(vm, arguments[0]));
  return vm.string(TRY(bigint_to_string(vm, *value, radix)));
}

Result<Value> bigint_to_locale_string(VM& vm, const Arguments& arguments) {
  return format_number_in_locale(vm, TRY(bigint_value_of(vm, arguments)), arguments);
}

constexpr Member constructor_members[] = {
    prototype_link(bigint_prototype),
    method("asUintN", 2, wrap_to_width<false>),
    method("asIntN", 2, wrap_to_width<true>),
};

constexpr Member prototype_members[] = {
    link("constructor", bigint_constructor),
    method("toLocaleString", 0, bigint_to_locale_string),
    method("toString", 0, bigint_to_string_method),
    method("valueOf", 0, bigint_value_of),
    tag("BigInt"),
};

} // namespace

constinit const Builtin bigint_constructor = constructor("BigInt", 1, call_bigint, constructor_members);

constinit const Builtin bigint_prototype = {.prototype = &object_prototype, .members = prototype_members};

} // namespace loopline::js
