#include "js/numeric/approximation.hpp"
#include "js/numeric/elementary.hpp"

#include <numbers>

namespace loopline::js::elementary {
namespace {

/// The sum of two numbers, with a high part short enough to multiply exactly.
Wide split_sum(double larger, double smaller) {
  const double high = head(larger + smaller);
  return {.high = high, .low = smaller - (high - larger)};
}

/// log2(x) for x within a millionth of 1.
Wide wide_log2_near_one(double x) {
  constexpr Wide inverse_ln2{.high = 1.44269502162933349609e+00, .low = 1.92596299112661746887e-08};
  const double t = x - 1;
  const double rest = (t * t) * (0.5 - (t * ((1.0 / 3) - (t * 0.25))));
  return split_sum(inverse_ln2.high * t, (t * inverse_ln2.low) - (rest * std::numbers::log2e));
}

/// log2(x), from a series in (m - c) / (m + c), where m is the significand and c is 1 or 1.5.
Wide wide_log2(double x) {
  constexpr Wide log2_of_three_halves{.high = 5.84962487220764160156e-01, .low = 1.35003920212974897128e-08};
  constexpr double scale = 9.61796693925975554329e-01; // 2 / (3 ln 2)
  constexpr Wide wide_scale{.high = 9.61796700954437255859e-01, .low = -7.02846165095275826516e-09};

  const std::uint32_t fraction = leading_bits(std::ldexp(x, -std::ilogb(x))) & 0xFFFFF;
  const bool above_root_three = fraction >= 0xBB67A;
  const bool off_centre = fraction > 0x3988E && !above_root_three;
  const int twos = std::ilogb(x) + (above_root_three ? 1 : 0);
  const double m = std::ldexp(x, -twos);
  const double centre = off_centre ? 1.5 : 1;
  const Wide offset = off_centre ? log2_of_three_halves : Wide{};

  const double inverse = 1 / (m + centre);
  const double s = (m - centre) * inverse;
  const double s_high = head(s);
  const double sum_high = from_leading_bits(((leading_bits(m) >> 1) | 0x20000000) + (off_centre ? 0xC0000 : 0x80000));
  const double s_low = inverse * (((m - centre) - (s_high * sum_high)) - (s_high * (m - (sum_high - centre))));

  const double square = s * s;
  double rest =
      square * square *
      polynomial(square, {5.99999999999994648725e-01, 4.28571428578550184252e-01, 3.33333329818377432918e-01,
                          2.72728123808534006489e-01, 2.30660745775561754067e-01, 2.06975017800338417784e-01});
  rest += s_low * (s_high + s);
  const double factor_high = head(3 + (s_high * s_high) + rest);
  const double factor_low = rest - ((factor_high - 3) - (s_high * s_high));
  const Wide product = split_sum(s_high * factor_high, (s_low * factor_high) + (factor_low * s));

  const double high = wide_scale.high * product.high;
  const double low = (wide_scale.low * product.high) + (product.low * scale) + offset.low;
  const double total = head(((high + low) + offset.high) + twos);
  return {.high = total, .low = low - (((total - twos) - offset.high) - high)};
}

double wide_exp2(Wide power) {
  constexpr Wide short_ln2{.high = 6.93147182464599609375e-01, .low = -1.90465429995776804525e-09};
  const double sum = power.high + power.low;
  if (sum > 1025) return infinity;
  if (sum < -1076) return 0;
  const double twos = std::abs(head(sum)) > 0.5 ? std::round(sum) : 0;
  const Wide fraction = split_sum(power.high - twos, power.low);
  const double high = fraction.high * short_ln2.high;
  const double low = (fraction.low * std::numbers::ln2) + (fraction.high * short_ln2.low);
  const double r = high + low;
  const double lost = low - (r - high);
  const double c = exp_correction(r);
  // V8 has the lost bits inside the divisor, where fdlibm subtracts them from the quotient.
  const double correction = (r * c) / ((c - 2) - (lost + (r * lost)));
  return std::ldexp(1 - (correction - r), static_cast<int>(twos));
}

double power_of_magnitude(double base, double exponent) {
  if (base == 1) return std::isinf(exponent) ? not_a_number : 1;
  const bool huge_exponent = std::abs(head(exponent)) > 0x1p31;
  const bool near_one = leading_bits(base) == 0x3FEFFFFF || leading_bits(base) == 0x3FF00000;
  if (base == 0 || std::isinf(base) || std::abs(exponent) > 0x1p64 || (huge_exponent && !near_one)) {
    return (base > 1) == (exponent > 0) ? infinity : 0;
  }
  if (exponent == 1) return base;
  if (exponent == -1) return 1 / base;
  if (exponent == 2) return base * base;
  if (exponent == 0.5) return std::sqrt(base);
  const Wide log = huge_exponent ? wide_log2_near_one(base) : wide_log2(base);
  const double exponent_high = head(exponent);
  return wide_exp2(
      {.high = exponent_high * log.high, .low = ((exponent - exponent_high) * log.high) + (exponent * log.low)});
}

} // namespace

double pow(double base, double exponent) {
  if (exponent == 0) return 1;
  if (std::isnan(base) || std::isnan(exponent)) return not_a_number;
  if (base < 0 && std::isfinite(base) && exponent != std::trunc(exponent)) return not_a_number;
  const double magnitude = power_of_magnitude(std::abs(base), exponent);
  return std::signbit(base) && std::abs(std::fmod(exponent, 2)) == 1 ? -magnitude : magnitude;
}

double cbrt(double x) {
  if (x == 0 || !std::isfinite(x)) return x;
  // A third of the exponent gives 5 bits, a polynomial 23, and one step of Newton's method the rest.
  const bool subnormal = !std::isnormal(x);
  const std::uint32_t guess =
      subnormal ? (leading_bits(x * 0x1p54) / 3) + 696219795 : (leading_bits(x) / 3) + 715094163;
  double root = std::copysign(from_leading_bits(guess), x);
  const double r = (root * root) * (root / x);
  root *= polynomial(r, {1.87595182427177009643, -1.88497979543377169875, 1.621429720105354466140}) +
          ((r * r * r) * polynomial(r, {-0.758397934778766047437, 0.145996192886612446982}));
  root = std::bit_cast<double>((std::bit_cast<std::uint64_t>(root) + 0x80000000) & 0xFFFFFFFFC0000000);
  const double quotient = x / (root * root);
  return root + (root * ((quotient - root) / (root + root + quotient)));
}

} // namespace loopline::js::elementary
