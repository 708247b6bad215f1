#include "js/numeric/decimal.hpp"

#include <algorithm>
#include <boost/charconv/detail/dragonbox/dragonbox.hpp>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

namespace loopline::js {
namespace {

void drop_trailing_zeros(Decimal& decimal) {
  decimal.digits.erase(decimal.digits.find_last_not_of('0') + 1);
  if (decimal.digits.empty()) decimal.point = 1;
}

void multiply(std::string& digits, std::int64_t factor) {
  std::int64_t carry = 0;
  for (std::size_t index = digits.size(); index-- > 0;) {
    carry += (digits[index] - '0') * factor;
    digits[index] = static_cast<char>('0' + (carry % 10));
    carry /= 10;
  }
  if (carry > 0) digits.insert(0, std::to_string(carry));
}

} // namespace

// std::to_chars would do for both of these, but brings 100 kB of tables into the download.
Decimal Decimal::shortest(double number) {
  if (number == 0) return {.point = 1};
  const auto shortest = boost::charconv::detail::to_decimal(std::abs(number));
  Decimal decimal{.digits = std::to_string(shortest.significand)};
  decimal.point = static_cast<int>(decimal.digits.size()) + shortest.exponent;
  drop_trailing_zeros(decimal);
  return decimal;
}

Decimal Decimal::exact(double number) {
  constexpr int precision = std::numeric_limits<double>::digits;
  int exponent = 0;
  const double fraction = std::frexp(std::abs(number), &exponent);
  exponent -= precision;

  Decimal decimal{.digits = std::to_string(static_cast<std::uint64_t>(std::ldexp(fraction, precision)))};
  // Halving is multiplying by five and moving the point.
  for (int left = std::abs(exponent); left > 0;) {
    std::int64_t factor = 1;
    for (; left > 0 && factor < std::numeric_limits<std::int64_t>::max() / 50; --left) {
      factor *= exponent > 0 ? 2 : 5;
    }
    multiply(decimal.digits, factor);
  }
  decimal.point = static_cast<int>(decimal.digits.size()) + std::min(exponent, 0);
  drop_trailing_zeros(decimal);
  return decimal;
}

void Decimal::round_to(int count) {
  if (std::cmp_greater_equal(count, digits.size())) return;
  const bool up = count >= 0 && digits[count] >= '5';
  digits.resize(std::max(count, 0));
  if (up) {
    digits.erase(digits.find_last_not_of('9') + 1);
    if (digits.empty()) {
      digits = "0";
      ++point;
    }
    ++digits.back();
  }
  drop_trailing_zeros(*this);
}

std::string Decimal::positional(int fraction_digits) const {
  const int whole_digits = std::max(point, 1);
  std::string text = std::string(whole_digits - point, '0') + digits;
  text.resize(std::max<std::size_t>(text.size(), whole_digits + fraction_digits), '0');
  if (std::cmp_greater(text.size(), whole_digits)) text.insert(whole_digits, 1, '.');
  return text;
}

std::string Decimal::exponential(int fraction_digits) const {
  return Decimal{.digits = digits}.positional(fraction_digits) + (point > 0 ? "e+" : "e") + std::to_string(point - 1);
}

} // namespace loopline::js
