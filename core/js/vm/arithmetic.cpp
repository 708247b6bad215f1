#include "js/vm/arithmetic.hpp"

#include "js/numeric/elementary.hpp"
#include "js/vm/operations.hpp"

#include <cmath>

namespace loopline::js {
namespace {

double apply_to_numbers(Arithmetic operation, double left, double right) {
  const auto bits = [](double number) { return static_cast<std::uint32_t>(wrap_to_int32(number)); };
  const auto is_signed = [](std::uint32_t word) { return static_cast<std::int32_t>(word); };
  switch (operation) {
  case Arithmetic::Add: return left + right;
  case Arithmetic::Subtract: return left - right;
  case Arithmetic::Multiply: return left * right;
  case Arithmetic::Divide: return left / right;
  case Arithmetic::Remainder: return number_remainder(left, right);
  case Arithmetic::BitAnd: return is_signed(bits(left) & bits(right));
  case Arithmetic::BitOr: return is_signed(bits(left) | bits(right));
  case Arithmetic::BitXor: return is_signed(bits(left) ^ bits(right));
  case Arithmetic::ShiftLeft: return is_signed(bits(left) << (bits(right) & 31U));
  case Arithmetic::ShiftRight: return wrap_to_int32(left) >> (bits(right) & 31U);
  case Arithmetic::ShiftRightUnsigned: return bits(left) >> (bits(right) & 31U);
  case Arithmetic::Exponentiate: return elementary::pow(left, right);
  }
  std::unreachable();
}

} // namespace

double number_remainder(double left, double right) {
  // fmod is slow, and hashes and random-number generators take remainders of whole numbers all the time.
  if (left > 0 && left <= max_safe_integer && right >= 1 && right <= max_safe_integer) {
    const auto dividend = static_cast<std::int64_t>(left);
    const auto divisor = static_cast<std::int64_t>(right);
    if (static_cast<double>(dividend) == left && static_cast<double>(divisor) == right) {
      return static_cast<double>(dividend % divisor);
    }
  }
  return std::fmod(left, right);
}

Result<Value> apply_arithmetic(VM& vm, Arithmetic operation, Value left, Value right) {
  if (operation == Arithmetic::Add) {
    if (left.is_object()) left = TRY(to_primitive(vm, left));
    if (right.is_object()) right = TRY(to_primitive(vm, right));
    if (left.is_string() || right.is_string()) {
      String* first = TRY(to_string(vm, left));
      return vm.concat(first, TRY(to_string(vm, right)));
    }
  }
  if (!left.is_number()) left = TRY(to_numeric(vm, left));
  if (!right.is_number()) right = TRY(to_numeric(vm, right));
  if (left.is_bigint() != right.is_bigint()) {
    return vm.type_error("Cannot mix BigInt and other types, use explicit conversions");
  }
  if (left.is_bigint()) return bigint_arithmetic(vm, operation, *left.as_bigint(), *right.as_bigint());
  return Value::number(apply_to_numbers(operation, left.as_number(), right.as_number()));
}

} // namespace loopline::js
