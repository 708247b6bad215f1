// https://tc39.es/ecma262/#sec-number-objects
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/locale/number_locale.hpp"
#include "js/builtins/number/radix.hpp"
#include "js/builtins/receiver.hpp"
#include "js/numeric/number_format.hpp"
#include "js/numeric/number_text.hpp"
#include "js/unicode/ascii.hpp"
#include "js/vm/bigint.hpp"
#include "js/vm/wrapper.hpp"

#include <cmath>

namespace loopline::js {
namespace {

using Limits = std::numeric_limits<double>;

Result<Value> construct_number(VM& vm, const Arguments& arguments) {
  Value number = arguments.size() == 0 ? Value::integer(0) : TRY(to_numeric(vm, arguments[0]));
  if (number.is_bigint()) number = Value::number(bigint_to_number(*number.as_bigint()));
  return wrap_if_constructed(vm, arguments, number, number_prototype);
}

bool is_finite(double x) {
  return std::isfinite(x);
}

bool is_nan(double x) {
  return std::isnan(x);
}

bool is_integer(double x) {
  return std::isfinite(x) && x == std::trunc(x);
}

bool is_safe_integer(double x) {
  return is_integer(x) && std::abs(x) <= max_safe_integer;
}

template <bool (*test)(double)>
Result<Value> is_number_that(VM&, const Arguments& arguments) {
  return Value::boolean(arguments[0].is_number() && test(arguments[0].as_number()));
}

/// An argument as text, with the work of reading it charged.
Result<std::u16string_view> text_to_parse(VM& vm, Value value) {
  const std::u16string_view text = TRY(to_string(vm, value))->view();
  TRY(vm.charge(std::ssize(text)));
  return text;
}

Result<Value> global_parse_int(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(text_to_parse(vm, arguments[0]));
  return Value::number(parse_int(text, TRY(to_int32(vm, arguments[1]))));
}

Result<Value> global_parse_float(VM& vm, const Arguments& arguments) {
  return Value::number(parse_float(TRY(text_to_parse(vm, arguments[0]))));
}

Result<Value> number_value_of(VM& vm, const Arguments& arguments) {
  return this_primitive(vm, arguments, &Value::is_number, "Number");
}

/// Checks how many digits of `number` are asked for, and charges for finding them all.
Result<int> digit_count(VM& vm, double number, double count, int least, std::string_view what) {
  if (count >= least && count <= 100) {
    TRY(vm.charge(100 + (std::isnormal(number) ? 10 * std::abs(std::ilogb(number)) : 0)));
    return static_cast<int>(count);
  }
  return vm.range_error(std::string(what) + " argument must be between " + std::to_string(least) + " and 100");
}

Result<Value> number_to_exponential_method(VM& vm, const Arguments& arguments) {
  const double number = TRY(number_value_of(vm, arguments)).as_number();
  const double count = TRY(to_integer_or_infinity(vm, arguments[0]));
  if (!std::isfinite(number)) return vm.string(number_to_string(number));
  const int digits = TRY(digit_count(vm, number, count, 0, "toExponential()"));
  return vm.string(number_to_exponential(number, arguments[0].is_undefined() ? std::nullopt : std::optional(digits)));
}

Result<Value> number_to_fixed_method(VM& vm, const Arguments& arguments) {
  const double number = TRY(number_value_of(vm, arguments)).as_number();
  const double count = TRY(to_integer_or_infinity(vm, arguments[0]));
  const int digits = TRY(digit_count(vm, number, count, 0, "toFixed() digits"));
  return vm.string(std::isfinite(number) ? number_to_fixed(number, digits) : number_to_string(number));
}

Result<Value> number_to_precision_method(VM& vm, const Arguments& arguments) {
  const double number = TRY(number_value_of(vm, arguments)).as_number();
  const double count = TRY(to_integer_or_infinity(vm, arguments[0]));
  if (arguments[0].is_undefined() || !std::isfinite(number)) return vm.string(number_to_string(number));
  return vm.string(number_to_precision(number, TRY(digit_count(vm, number, count, 1, "toPrecision()"))));
}

Result<Value> number_to_string_method(VM& vm, const Arguments& arguments) {
  const double number = TRY(number_value_of(vm, arguments)).as_number();
  const int radix = TRY(to_radix(vm, arguments[0]));
  return vm.string(radix == 10 || !std::isfinite(number) ? number_to_string(number) : number_to_radix(number, radix));
}

Result<Value> number_to_locale_string(VM& vm, const Arguments& arguments) {
  return format_number_in_locale(vm, TRY(number_value_of(vm, arguments)), arguments);
}

constexpr Member constructor_members[] = {
    prototype_link(number_prototype),
    method("isFinite", 1, is_number_that<is_finite>),
    method("isInteger", 1, is_number_that<is_integer>),
    method("isNaN", 1, is_number_that<is_nan>),
    method("isSafeInteger", 1, is_number_that<is_safe_integer>),
    link("parseFloat", parse_float_function),
    link("parseInt", parse_int_function),
    constant("MAX_VALUE", Limits::max()),
    constant("MIN_VALUE", Limits::denorm_min()),
    constant("NaN", Limits::quiet_NaN()),
    constant("NEGATIVE_INFINITY", -Limits::infinity()),
    constant("POSITIVE_INFINITY", Limits::infinity()),
    constant("MAX_SAFE_INTEGER", max_safe_integer),
    constant("MIN_SAFE_INTEGER", -max_safe_integer),
    constant("EPSILON", Limits::epsilon()),
};

constexpr Member prototype_members[] = {
    link("constructor", number_constructor),
    method("toExponential", 1, number_to_exponential_method),
    method("toFixed", 1, number_to_fixed_method),
    method("toPrecision", 1, number_to_precision_method),
    method("toString", 1, number_to_string_method),
    method("valueOf", 0, number_value_of),
    method("toLocaleString", 0, number_to_locale_string),
};

Object* create_prototype(VM& vm, Object* prototype) {
  return vm.make<Wrapper>(vm, prototype, Value::integer(0));
}

} // namespace

Result<int> to_radix(VM& vm, Value value) {
  if (value.is_undefined()) return 10;
  const double radix = TRY(to_integer_or_infinity(vm, value));
  if (radix < 2 || radix > largest_radix) return vm.range_error("toString() radix argument must be between 2 and 36");
  return static_cast<int>(radix);
}

Result<Value> global_is_nan(VM& vm, const Arguments& arguments) {
  return Value::boolean(std::isnan(TRY(to_number(vm, arguments[0]))));
}

Result<Value> global_is_finite(VM& vm, const Arguments& arguments) {
  return Value::boolean(std::isfinite(TRY(to_number(vm, arguments[0]))));
}

constinit const Builtin parse_int_function = shared_function("parseInt", 2, global_parse_int);

constinit const Builtin parse_float_function = shared_function("parseFloat", 1, global_parse_float);

constinit const Builtin number_constructor = constructor("Number", 1, construct_number, constructor_members);

constinit const Builtin number_prototype = {
    .prototype = &object_prototype, .members = prototype_members, .create = create_prototype};

} // namespace loopline::js
