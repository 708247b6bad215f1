#include "js/numeric/number_text.hpp"

#include "js/numeric/decimal.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <fast_float/fast_float.h>
#include <limits>

namespace loopline::js {
namespace {

constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// Takes an optional sign off the front, and returns 1 or -1.
double take_sign(std::u16string_view& text) {
  const bool negative = text.starts_with(u'-');
  if (negative || text.starts_with(u'+')) text.remove_prefix(1);
  return negative ? -1 : 1;
}

/// Takes a StrDecimalLiteral off the front. NaN when there is none.
double take_decimal(std::u16string_view& text) {
  constexpr std::u16string_view infinity = u"Infinity";
  const double sign = take_sign(text);
  if (text.starts_with(infinity)) {
    text.remove_prefix(infinity.size());
    return sign * std::numeric_limits<double>::infinity();
  }
  if (text.empty() || !(is_ascii_digit(text.front()) || text.front() == '.')) return not_a_number;
  double number = not_a_number;
  text.remove_prefix(fast_float::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
  return std::isnan(number) ? not_a_number : sign * number;
}

/// Rounds once, however many digits there are.
double from_binary_digits(std::u16string_view digits, int bits_per_digit) {
  constexpr int past_any_double = 2048;
  std::uint64_t leading = 0;
  int exponent = 0;
  for (const char16_t digit : digits) {
    const auto value = static_cast<std::uint64_t>(ascii_digit_value(digit));
    if (std::countl_zero(leading) >= bits_per_digit) {
      leading = (leading << bits_per_digit) | value;
    } else {
      // The lowest bit is far below a double's precision, and only breaks ties.
      leading |= value != 0 ? 1 : 0;
      exponent = std::min(exponent + bits_per_digit, past_any_double);
    }
  }
  return std::ldexp(static_cast<double>(leading), exponent);
}

/// The language lets other radixes round as they go. V8 does so after each 32 bits' worth of digits.
double from_other_digits(std::u16string_view digits, std::uint32_t radix) {
  constexpr std::uint32_t largest_scale = std::numeric_limits<std::uint32_t>::max() / largest_radix;
  double number = 0;
  digits.remove_prefix(std::min(digits.find_first_not_of(u'0'), digits.size()));
  while (!digits.empty()) {
    std::uint32_t part = 0;
    std::uint32_t scale = 1;
    for (; !digits.empty() && scale * radix <= largest_scale; digits.remove_prefix(1)) {
      part = (part * radix) + ascii_digit_value(digits.front());
      scale *= radix;
    }
    number *= scale;
    number += part;
  }
  return number;
}

/// Takes the digits of `radix` off the front. NaN when there are none.
double take_integer(std::u16string_view& text, int radix) {
  std::size_t count = 0;
  while (count < text.size() && ascii_digit_value(text[count]) < radix) {
    ++count;
  }
  std::u16string_view digits = text.substr(0, count);
  text.remove_prefix(count);
  if (digits.empty()) return not_a_number;
  if (radix == 10) return take_decimal(digits);
  const auto base = static_cast<std::uint32_t>(radix);
  return std::has_single_bit(base) ? from_binary_digits(digits, std::countr_zero(base))
                                   : from_other_digits(digits, base);
}

} // namespace

std::string number_to_string(double number) {
  if (std::isnan(number)) return "NaN";
  if (std::abs(number) < 1e9 && number == std::trunc(number)) return std::to_string(static_cast<int>(number));
  const std::string sign = number < 0 ? "-" : "";
  if (std::isinf(number)) return sign + "Infinity";
  const Decimal decimal = Decimal::shortest(number);
  return sign + (decimal.point > -6 && decimal.point <= 21 ? decimal.positional() : decimal.exponential());
}

int radix_of_prefix(std::u16string_view text) {
  if (text.size() < 2 || text[0] != '0') return 10;
  switch (to_ascii_lower(text[1])) {
  case 'x': return 16;
  case 'o': return 8;
  case 'b': return 2;
  default: return 10;
  }
}

double string_to_number(std::u16string_view text) {
  text = trim_end(trim_start(text));
  if (text.empty()) return 0;
  const int radix = radix_of_prefix(text);
  if (radix != 10) text.remove_prefix(2);
  const double number = radix == 10 ? take_decimal(text) : take_integer(text, radix);
  return text.empty() ? number : not_a_number;
}

double parse_float(std::u16string_view text) {
  text = trim_start(text);
  return take_decimal(text);
}

double parse_int(std::u16string_view text, int radix) {
  if (radix != 0 && (radix < 2 || radix > largest_radix)) return not_a_number;
  text = trim_start(text);
  const double sign = take_sign(text);
  if ((radix == 0 || radix == 16) && radix_of_prefix(text) == 16) {
    text.remove_prefix(2);
    radix = 16;
  }
  const double number = take_integer(text, radix == 0 ? 10 : radix);
  return std::isnan(number) ? not_a_number : sign * number;
}

} // namespace loopline::js
