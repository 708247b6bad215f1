#include "js/numeric/approximation.hpp"
#include "js/numeric/elementary.hpp"

#include <array>
#include <numbers>

namespace loopline::js::elementary {
namespace {

/// log(1 + f) = 2s + sR, where s = f / (2 + f) and R is a series in the square of s.
constexpr std::array series{6.666666666666735130e-01, 3.999999999940941908e-01, 2.857142874366239149e-01,
                            2.222219843214978396e-01, 1.818357216161805012e-01, 1.531383769920937332e-01,
                            1.479819860511658591e-01};

double remainder_series(double s) {
  const double z = s * s;
  const double w = z * z;
  return (z * polynomial(w, {series[0], series[2], series[4], series[6]})) +
         (w * polynomial(w, {series[1], series[3], series[5]}));
}

/// A positive number as (1 + `f`) times two to the power `twos`.
struct Reduced {
  double f;
  double twos;
  /// The first 20 bits after the binary point of the number scaled into [1, 2).
  std::uint32_t fraction;
};

/// The significand is halved from the fraction `root_two` on, which leaves it as near 1 as it can be.
Reduced reduce(double x, std::uint32_t root_two = 0x6A09C) {
  int twos = 0;
  const double half = std::frexp(x, &twos);
  const std::uint32_t fraction = leading_bits(half) & 0xFFFFF;
  if (fraction >= root_two) return {.f = half - 1, .twos = static_cast<double>(twos), .fraction = fraction};
  return {.f = (2 * half) - 1, .twos = twos - 1.0, .fraction = fraction};
}

bool is_ordinary(double x) {
  return x > 0 && x < infinity;
}

double log_of_extreme(double x) {
  if (x == 0) return -infinity;
  return x > 0 ? infinity : not_a_number;
}

} // namespace

double log(double x) {
  if (!is_ordinary(x)) return log_of_extreme(x);
  const auto [f, twos, fraction] = reduce(x);
  const double high = twos * ln2.high;
  const double low = twos * ln2.low;
  if (fraction == 0 || fraction >= 0xFFFFE) return high - (((f * f * (0.5 - (1.0 / 3 * f))) - low) - f);
  const double s = f / (2 + f);
  const double r = remainder_series(s);
  if (fraction < 0x6147A || fraction > 0x6B851) return high - (((s * (f - r)) - low) - f);
  const double half_square = 0.5 * f * f;
  return high - ((half_square - ((s * (half_square + r)) + low)) - f);
}

double log1p(double x) {
  if (!is_ordinary(1 + x)) return log_of_extreme(1 + x);
  if (std::abs(x) < 0x1p-54) return x;
  if (std::abs(x) < 0x1p-29) return x - (x * x * 0.5);

  Reduced reduced{.f = x, .twos = 0, .fraction = 1};
  double lost = 0;
  if (leading_bits(x) >= (x > 0 ? 0x3FDA827A : 0x3FD2BEC5)) { // 1 + x is outside (√2 / 2, √2)
    const double sum = x < 0x1p53 ? 1 + x : x;
    if (x < 0x1p53) lost = (sum >= 2 ? 1 - (sum - x) : x - (sum - 1)) / sum;
    reduced = reduce(sum, 0x6A09E);
  }
  const auto [f, twos, fraction] = reduced;
  const double high = twos * ln2.high;
  const double low = twos == 0 ? 0 : (twos * ln2.low) + lost;
  const double half_square = 0.5 * f * f;
  if (fraction == 0 || fraction > 0xFFFFC) return high - (((half_square * (1 - (2.0 / 3 * f))) - low) - f);
  const double s = f / (2 + f);
  const double r = polynomial(s * s, {0, series[0], series[1], series[2], series[3], series[4], series[5], series[6]});
  return high - ((half_square - ((s * (half_square + r)) + low)) - f);
}

double log2(double x) {
  constexpr Wide inverse_ln2{.high = 1.44269504072144627571e+00, .low = 1.67517131648865118353e-10};
  if (!is_ordinary(x)) return log_of_extreme(x);
  const auto [f, twos, fraction] = reduce(x);
  const double s = f / (2 + f);
  const double half_square = 0.5 * f * f;
  const double high = head(f - half_square);
  const double low = (f - high) - half_square + (s * (half_square + remainder_series(s)));
  const double scaled_high = high * inverse_ln2.high;
  const double scaled_low = ((low + high) * inverse_ln2.low) + (low * inverse_ln2.high);
  const double sum = twos + scaled_high;
  return (scaled_low + ((twos - sum) + scaled_high)) + sum;
}

double log10(double x) {
  constexpr Wide log10_of_2{.high = 3.01029995663611771306e-01, .low = 3.69423907715893078616e-13};
  if (!is_ordinary(x)) return log_of_extreme(x);
  const int twos = std::ilogb(x) + (x < 1 ? 1 : 0);
  return ((twos * log10_of_2.low) + (std::numbers::log10e * log(std::ldexp(x, -twos)))) + (twos * log10_of_2.high);
}

double asinh(double x) {
  const double magnitude = std::abs(x);
  const double square = x * x;
  if (!std::isfinite(x) || magnitude < 0x1p-28) return x;
  if (head(magnitude) > 0x1p28) return std::copysign(log(magnitude) + std::numbers::ln2, x);
  if (head(magnitude) > 2) return std::copysign(log((2 * magnitude) + (1 / (std::sqrt(square + 1) + magnitude))), x);
  return std::copysign(log1p(magnitude + (square / (1 + std::sqrt(1 + square)))), x);
}

double acosh(double x) {
  if (x < 1) return not_a_number;
  if (x >= 0x1p28) return log(x) + std::numbers::ln2;
  if (head(x) > 2) return log((2 * x) - (1 / (x + std::sqrt((x * x) - 1))));
  const double t = x - 1;
  return log1p(t + std::sqrt((2 * t) + (t * t)));
}

double atanh(double x) {
  const double magnitude = std::abs(x);
  if (magnitude > 1) return not_a_number;
  if (magnitude == 1) return x * infinity;
  if (magnitude < 0x1p-28) return x;
  const double twice = 2 * magnitude;
  const double ratio = magnitude < 0.5 ? twice + (twice * magnitude / (1 - magnitude)) : twice / (1 - magnitude);
  return std::copysign(0.5 * log1p(ratio), x);
}

} // namespace loopline::js::elementary
