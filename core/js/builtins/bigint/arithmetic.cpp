// https://tc39.es/ecma262/#sec-ecmascript-language-types-bigint-type
#include "js/builtins/bigint/bigint.hpp"

#include <algorithm>
#include <bit>
#include <boost/multiprecision/cpp_int.hpp>
#include <cmath>
#include <cstdlib>
#include <cstring>

// Boost reports division by zero and negative shifts here. Both are ruled out before it is called.
void boost::throw_exception(const std::exception&) {
  std::abort();
}
void boost::throw_exception(const std::exception&, const boost::source_location&) {
  std::abort();
}

namespace loopline::js {
namespace {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>, boost::multiprecision::et_off>;
using BoostLimb = boost::multiprecision::limb_type;

static_assert(std::endian::native == std::endian::little, "Limbs of different widths are copied as bytes.");

Integer to_integer(const BigInt& value) {
  Integer integer;
  if (value.is_zero()) return integer;
  const std::size_t bytes = value.limbs.size() * sizeof(std::uint32_t);
  const std::size_t count = (bytes + sizeof(BoostLimb) - 1) / sizeof(BoostLimb);
  integer.backend().resize(count, count);
  integer.backend().limbs()[count - 1] = 0;
  std::memcpy(integer.backend().limbs(), value.limbs.data(), bytes);
  integer.backend().sign(value.is_negative);
  return integer;
}

BigInt* from_integer(VM& vm, const Integer& integer) {
  std::vector<std::uint32_t> limbs(integer.backend().size() * (sizeof(BoostLimb) / sizeof(std::uint32_t)));
  std::memcpy(limbs.data(), integer.backend().limbs(), limbs.size() * sizeof(std::uint32_t));
  return make_bigint(vm, integer.backend().sign(), std::move(limbs));
}

double bits_of(const BigInt& value) {
  return static_cast<double>(bigint_bit_length(value));
}

/// Karatsuba's method takes three products of half the size, down to some 64 limbs.
double product_work(double left_bits, double right_bits) {
  double work = (left_bits / limb_bits) * (right_bits / limb_bits) / 2;
  for (auto limbs = static_cast<std::uint64_t>(std::min({left_bits, right_bits, max_bigint_bits})) / limb_bits;
       limbs > 64; limbs /= 2) {
    work *= 0.75;
  }
  return work;
}

Result<BigInt*> shift(VM& vm, const BigInt& value, double places) {
  if (value.is_zero()) return bigint_from_int64(vm, 0);
  TRY(reserve_bigint(vm, bits_of(value) + std::max(places, 0.0)));
  const Integer integer = to_integer(value);
  if (places >= 0) return from_integer(vm, integer << static_cast<std::size_t>(places));
  const auto count = static_cast<std::size_t>(std::min(-places, bits_of(value)));
  return from_integer(vm, value.is_negative ? -((-integer - 1) >> count) - 1 : integer >> count);
}

Result<BigInt*> power(VM& vm, const BigInt& base, const BigInt& exponent) {
  // The odd wording is V8's.
  if (exponent.is_negative) return vm.range_error("undefined must be positive");
  if (exponent.is_zero()) return bigint_from_int64(vm, 1);
  if (bits_of(base) <= 1) return make_bigint(vm, base.is_negative && exponent.limbs[0] % 2 == 1, base.limbs);
  const double count = bigint_to_number(exponent);
  if (base.limbs == std::vector<std::uint32_t>{2} && !base.is_negative) return shift(vm, base, count - 1);
  TRY(reserve_bigint(vm, (bits_of(base) - 1) * count,
                     product_work(bits_of(base) * count / 2, bits_of(base) * count / 2)));
  return from_integer(vm, pow(to_integer(base), exponent.limbs[0]));
}

Result<BigInt*> divide(VM& vm, const BigInt& left, const BigInt& right, bool wants_remainder) {
  if (right.is_zero()) return vm.range_error("Division by zero");
  const double quotient_limbs = std::max(bits_of(left) - bits_of(right), 0.0) / limb_bits;
  TRY(reserve_bigint(vm, bits_of(left), quotient_limbs * bits_of(right) / limb_bits));
  const Integer dividend = to_integer(left);
  return from_integer(vm, wants_remainder ? dividend % to_integer(right) : dividend / to_integer(right));
}

Integer combine(Arithmetic operation, const Integer& left, const Integer& right) {
  switch (operation) {
  case Arithmetic::Add: return left + right;
  case Arithmetic::Subtract: return left - right;
  case Arithmetic::BitAnd: return left & right;
  case Arithmetic::BitOr: return left | right;
  default: return left ^ right;
  }
}

} // namespace

Result<BigInt*> bigint_arithmetic(VM& vm, Arithmetic operation, const BigInt& left, const BigInt& right) {
  switch (operation) {
  case Arithmetic::Multiply:
    TRY(reserve_bigint(vm, bits_of(left) + bits_of(right), product_work(bits_of(left), bits_of(right))));
    return from_integer(vm, to_integer(left) * to_integer(right));
  case Arithmetic::Divide: return divide(vm, left, right, false);
  case Arithmetic::Remainder: return divide(vm, left, right, true);
  case Arithmetic::Exponentiate: return power(vm, left, right);
  case Arithmetic::ShiftLeft: return shift(vm, left, bigint_to_number(right));
  case Arithmetic::ShiftRight: return shift(vm, left, -bigint_to_number(right));
  case Arithmetic::ShiftRightUnsigned: return vm.type_error("BigInts have no unsigned right shift, use >> instead");
  default:
    TRY(reserve_bigint(vm, std::max(bits_of(left), bits_of(right)) + 1));
    return from_integer(vm, combine(operation, to_integer(left), to_integer(right)));
  }
}

} // namespace loopline::js
