#include "js/numeric/number_format.hpp"

#include "js/numeric/decimal.hpp"
#include "js/numeric/number_text.hpp"
#include "js/unicode/ascii.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace loopline::js {
namespace {

std::string sign_of(double number) {
  return number < 0 ? "-" : "";
}

std::string whole_digits(double whole, int radix) {
  std::string digits;
  // Digits below the precision of a double are written as zeros.
  for (; whole / radix >= 0x1p53; whole /= radix) {
    digits.push_back('0');
  }
  while (whole > 0 || digits.empty()) {
    const double digit = std::fmod(whole, radix);
    digits.push_back(ascii_digit_for(static_cast<int>(digit)));
    whole = (whole - digit) / radix;
  }
  std::ranges::reverse(digits);
  return digits;
}

/// Adds one to the last digit of a fraction, and carries into `whole` if they all overflow.
void round_up(std::string& fraction, double& whole, int radix) {
  fraction.erase(fraction.find_last_not_of(ascii_digit_for(radix - 1)) + 1);
  if (fraction.empty()) {
    ++whole;
  } else {
    fraction.back() = ascii_digit_for(ascii_digit_value(fraction.back()) + 1);
  }
}

} // namespace

std::string number_to_fixed(double number, int fraction_digits) {
  if (std::abs(number) >= 1e21) return number_to_string(number);
  Decimal decimal = Decimal::exact(number);
  decimal.round_to(decimal.point + fraction_digits);
  return sign_of(number) + decimal.positional(fraction_digits);
}

std::string number_to_exponential(double number, std::optional<int> fraction_digits) {
  if (!fraction_digits) return sign_of(number) + Decimal::shortest(number).exponential();
  Decimal decimal = Decimal::exact(number);
  decimal.round_to(*fraction_digits + 1);
  return sign_of(number) + decimal.exponential(*fraction_digits);
}

std::string number_to_precision(double number, int precision) {
  Decimal decimal = Decimal::exact(number);
  decimal.round_to(precision);
  const bool positional = decimal.point > -6 && decimal.point <= precision;
  return sign_of(number) +
         (positional ? decimal.positional(precision - decimal.point) : decimal.exponential(precision - 1));
}

std::string number_to_radix(double number, int radix) {
  const double magnitude = std::abs(number);
  double whole = std::floor(magnitude);
  double rest = magnitude - whole;
  // Digits stop once the rest is within half the distance to the next double.
  double margin = std::max((std::nextafter(magnitude, std::numeric_limits<double>::infinity()) - magnitude) / 2,
                           std::numeric_limits<double>::denorm_min());
  std::string fraction;
  while (rest >= margin) {
    rest *= radix;
    margin *= radix;
    const int digit = static_cast<int>(rest);
    fraction.push_back(ascii_digit_for(digit));
    rest -= digit;
    if ((rest > 0.5 || (rest == 0.5 && digit % 2 == 1)) && rest + margin > 1) {
      round_up(fraction, whole, radix);
      break;
    }
  }
  return sign_of(number) + whole_digits(whole, radix) + (fraction.empty() ? "" : "." + fraction);
}

} // namespace loopline::js
