// BigInts to and from numbers and text.
#include "js/builtins/bigint/bigint.hpp"
#include "js/numeric/number_text.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace loopline::js {
namespace {

using Limbs = std::vector<std::uint32_t>;

void trim(Limbs& limbs) {
  while (!limbs.empty() && limbs.back() == 0) {
    limbs.pop_back();
  }
}

Limbs limbs_of(std::uint64_t number) {
  return {static_cast<std::uint32_t>(number), static_cast<std::uint32_t>(number >> limb_bits)};
}

/// The limbs of the whole part of a finite number's magnitude.
Limbs limbs_of(double number) {
  Limbs limbs;
  for (number = std::abs(number); number >= 1; number /= 0x1p32) {
    limbs.push_back(static_cast<std::uint32_t>(std::fmod(number, 0x1p32)));
  }
  return limbs;
}

/// 64 bits of a magnitude, from the bit `first` up.
std::uint64_t bits_from(const Limbs& limbs, std::size_t first) {
  const auto limb = [&](std::size_t ahead) -> std::uint64_t {
    return (first / limb_bits) + ahead < limbs.size() ? limbs[(first / limb_bits) + ahead] : 0;
  };
  const std::size_t offset = first % limb_bits;
  return (limb(0) >> offset) | ((limb(1) | (limb(2) << limb_bits)) << (limb_bits - offset));
}

std::strong_ordering compare_magnitudes(const Limbs& left, const Limbs& right) {
  if (left.size() != right.size()) return left.size() <=> right.size();
  const auto [left_limb, right_limb] = std::mismatch(left.rbegin(), left.rend(), right.rbegin());
  return left_limb == left.rend() ? std::strong_ordering::equal : *left_limb <=> *right_limb;
}

/// The largest power of a radix that fits a limb.
struct Chunk {
  explicit Chunk(int radix) {
    for (; scale * radix <= std::numeric_limits<std::uint32_t>::max(); scale *= radix) {
      ++digits;
    }
  }
  std::uint64_t scale = 1;
  std::size_t digits = 0;
};

/// The digits of a magnitude, lowest first, perhaps with leading zeros.
Result<std::string> reversed_digits(VM& vm, const BigInt& value, int radix) {
  std::string digits;
  if (const auto base = static_cast<unsigned>(radix); std::has_single_bit(base)) {
    for (std::size_t bit = 0; bit < bigint_bit_length(value); bit += std::countr_zero(base)) {
      digits.push_back(ascii_digit_for(static_cast<int>(bits_from(value.limbs, bit) % base)));
    }
    return digits;
  }
  const Chunk chunk(radix);
  for (Limbs limbs = value.limbs; !limbs.empty(); trim(limbs)) {
    TRY(vm.charge(std::ssize(limbs)));
    std::uint64_t rest = 0;
    for (std::size_t index = limbs.size(); index-- > 0;) {
      rest = (rest << limb_bits) | limbs[index];
      limbs[index] = static_cast<std::uint32_t>(rest / chunk.scale);
      rest %= chunk.scale;
    }
    for (std::size_t count = 0; count < chunk.digits; ++count, rest /= radix) {
      digits.push_back(ascii_digit_for(static_cast<int>(rest % radix)));
    }
  }
  return digits;
}

Result<Limbs> read_digits(VM& vm, std::u16string_view digits, int radix) {
  const Chunk chunk(radix);
  Limbs limbs;
  for (std::size_t start = 0; start < digits.size(); start += chunk.digits) {
    TRY(vm.charge(1 + (std::ssize(limbs) / 2)));
    std::uint64_t scale = 1;
    std::uint64_t carry = 0;
    for (const char16_t digit : digits.substr(start, chunk.digits)) {
      carry = (carry * radix) + ascii_digit_value(digit);
      scale *= radix;
    }
    for (std::uint32_t& limb : limbs) {
      carry += limb * scale;
      limb = static_cast<std::uint32_t>(carry);
      carry >>= limb_bits;
    }
    if (carry != 0) limbs.push_back(static_cast<std::uint32_t>(carry));
  }
  return limbs;
}

} // namespace

Result<void> reserve_bigint(VM& vm, double bits, double work) {
  if (bits > max_bigint_bits) return vm.range_error("Maximum BigInt size exceeded");
  TRY(vm.check_memory(bits / 8));
  constexpr double overhead = 20;
  return vm.charge(static_cast<std::int64_t>(overhead + work + (bits / limb_bits / 4)));
}

BigInt* make_bigint(VM& vm, bool is_negative, std::vector<std::uint32_t> limbs) {
  trim(limbs);
  vm.heap.account(limbs.size() * sizeof(std::uint32_t));
  const bool has_sign = is_negative && !limbs.empty();
  return vm.make<BigInt>(vm.heap.meter, has_sign, std::move(limbs));
}

std::size_t bigint_bit_length(const BigInt& value) {
  return value.is_zero() ? 0 : (value.limbs.size() * limb_bits) - std::countl_zero(value.limbs.back());
}

BigInt* bigint_from_uint64(VM& vm, std::uint64_t number) {
  return make_bigint(vm, false, limbs_of(number));
}

BigInt* bigint_from_int64(VM& vm, std::int64_t number) {
  const auto bits = static_cast<std::uint64_t>(number);
  return make_bigint(vm, number < 0, limbs_of(number < 0 ? -bits : bits));
}

BigInt* bigint_from_double(VM& vm, double number) {
  return make_bigint(vm, number < 0, limbs_of(number));
}

std::uint64_t bigint_to_uint64(const BigInt& value) {
  const std::uint64_t bits = bits_from(value.limbs, 0);
  return value.is_negative ? -bits : bits;
}

double bigint_to_number(const BigInt& value) {
  const double sign = value.is_negative ? -1 : 1;
  const std::size_t length = bigint_bit_length(value);
  if (length > std::numeric_limits<double>::max_exponent) return sign * std::numeric_limits<double>::infinity();
  const std::size_t dropped = length - std::min<std::size_t>(length, 64);
  std::uint64_t leading = bits_from(value.limbs, dropped);
  // The lowest bit is below a double's precision, and stands for all that are dropped when a tie is rounded.
  for (std::size_t bit = 0; bit < dropped && leading % 2 == 0; ++bit) {
    leading |= bits_from(value.limbs, bit) % 2;
  }
  return sign * std::ldexp(static_cast<double>(leading), static_cast<int>(dropped));
}

std::strong_ordering bigint_compare(const BigInt& left, const BigInt& right) {
  if (left.is_negative != right.is_negative) return right.is_negative <=> left.is_negative;
  left.meter.charge(std::min(std::ssize(left.limbs), std::ssize(right.limbs)) / 4);
  return left.is_negative ? compare_magnitudes(right.limbs, left.limbs) : compare_magnitudes(left.limbs, right.limbs);
}

std::partial_ordering bigint_compare(const BigInt& left, double right) {
  if (!std::isfinite(right)) return 0.0 <=> right;
  const std::strong_ordering by_whole_part = bigint_compare(left, BigInt(left.meter, right <= -1, limbs_of(right)));
  if (by_whole_part != 0) return by_whole_part;
  return std::trunc(right) <=> right;
}

Result<std::string> bigint_to_string(VM& vm, const BigInt& value, int radix) {
  if (value.is_zero()) return "0";
  const std::size_t most_digits = bigint_bit_length(value) / (std::bit_width(static_cast<unsigned>(radix)) - 1);
  TRY(vm.check_string_length(static_cast<double>(most_digits)));
  TRY(vm.charge(static_cast<std::int64_t>(most_digits)));
  std::string digits = TRY(reversed_digits(vm, value, radix));
  digits.erase(digits.find_last_not_of('0') + 1);
  if (value.is_negative) digits.push_back('-');
  std::ranges::reverse(digits);
  return digits;
}

Result<BigInt*> string_to_bigint(VM& vm, std::u16string_view text) {
  TRY(vm.charge(std::ssize(text)));
  text = trim_end(trim_start(text));
  if (text.empty()) return bigint_from_int64(vm, 0);
  const bool is_negative = text.starts_with(u'-');
  const int radix = radix_of_prefix(text);
  if (radix != 10) {
    text.remove_prefix(2);
  } else if (is_negative || text.starts_with(u'+')) {
    text.remove_prefix(1);
  }
  const auto is_digit = [radix](char16_t c) { return ascii_digit_value(c) < radix; };
  if (text.empty() || !std::ranges::all_of(text, is_digit)) return nullptr;
  return make_bigint(vm, is_negative, TRY(read_digits(vm, text, radix)));
}

Result<BigInt*> to_bigint(VM& vm, Value value) {
  const Value primitive = TRY(to_primitive(vm, value, Hint::Number));
  if (primitive.is_bigint()) return primitive.as_bigint();
  if (primitive.is_boolean()) return bigint_from_int64(vm, primitive.as_boolean() ? 1 : 0);
  if (primitive.is_string()) {
    if (BigInt* parsed = TRY(string_to_bigint(vm, primitive.as_string()->view()))) return parsed;
  }
  return vm.raise(primitive.is_string() ? ErrorKind::Syntax : ErrorKind::Type,
                  "Cannot convert " + describe(vm, primitive) + " to a BigInt");
}

} // namespace loopline::js
