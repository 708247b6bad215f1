#include "js/numeric/approximation.hpp"
#include "js/numeric/elementary.hpp"

#include <numbers>

namespace loopline::js::elementary {
namespace {

constexpr double largest_exponent = 7.09782712893383973096e+02;
constexpr double smallest_exponent = -7.45133219101941108420e+02;

/// An argument as `twos` ln 2 + `high` - `low`.
struct Reduced {
  int twos;
  double high;
  double low;
};

Reduced reduce(double x) {
  int twos = 0;
  if (leading_bits(x) >= 0x3FF0A2B2) { // 1.5 ln 2
    twos = static_cast<int>((std::numbers::log2e * x) + std::copysign(0.5, x));
  } else if (leading_bits(x) > 0x3FD62E42) { // 0.5 ln 2
    twos = x < 0 ? -1 : 1;
  }
  return {.twos = twos, .high = x - (twos * ln2.high), .low = twos * ln2.low};
}

/// Half of exp(magnitude), where exp itself may overflow.
double half_exp(double magnitude) {
  if (magnitude <= 709.7822265625) return 0.5 * exp(magnitude);
  const double root = exp(0.5 * magnitude);
  return 0.5 * root * root;
}

} // namespace

double exp(double x) {
  if (x > largest_exponent) return infinity;
  if (x < smallest_exponent) return 0;
  if (x == 1) return std::numbers::e;
  if (std::isnan(x) || std::abs(x) < 0x1p-28) return 1 + x;
  const auto [twos, high, low] = reduce(x);
  const double r = high - low;
  const double c = exp_correction(r);
  return std::ldexp(1 - ((low - (r * c / (2 - c))) - high), twos);
}

double expm1(double x) {
  if (x > largest_exponent) return infinity;
  if (std::isnan(x) || std::abs(x) < 0x1p-54) return x;
  if (x < 0 && leading_bits(x) >= 0x4043687A) return -1; // 56 ln 2
  const auto [twos, high, low] = reduce(x);
  const double r = high - low;
  const double lost = (high - r) - low;
  const double half_square = r * (0.5 * r);
  const double series =
      polynomial(half_square, {1, -3.33333333333331316428e-02, 1.58730158725481460165e-03, -7.93650757867487942473e-05,
                               4.00821782732936239552e-06, -2.01099218183624371326e-07});
  const double t = 3 - (series * (0.5 * r));
  const double ratio = half_square * ((series - t) / (6 - (r * t)));
  if (twos == 0) return r - ((r * ratio) - half_square);

  const double error = ((r * (ratio - lost)) - lost) - half_square;
  if (twos == -1) return (0.5 * (r - error)) - 0.5;
  if (twos == 1) return r < -0.25 ? -2 * (error - (r + 0.5)) : 1 + (2 * (r - error));
  if (twos <= -2 || twos > 56) return std::ldexp(1 - (error - r), twos) - 1;
  const double one = std::ldexp(1.0, -twos);
  return std::ldexp(twos < 20 ? (1 - one) - (error - r) : (r - (error + one)) + 1, twos);
}

double sinh(double x) {
  const double magnitude = std::abs(x);
  if (magnitude < 0x1p-28) return x;
  if (magnitude >= 22) return std::copysign(half_exp(magnitude), x);
  const double t = expm1(magnitude);
  return std::copysign(0.5, x) * (magnitude < 1 ? (2 * t) - (t * t / (t + 1)) : t + (t / (t + 1)));
}

double cosh(double x) {
  const double magnitude = std::abs(x);
  if (magnitude >= 22) return half_exp(magnitude);
  if (leading_bits(x) <= 0x3FD62E42) { // 0.5 ln 2
    const double t = expm1(magnitude);
    return 1 + (t * t / (2 * (1 + t)));
  }
  const double t = exp(magnitude);
  return (0.5 * t) + (0.5 / t);
}

double tanh(double x) {
  const double magnitude = std::abs(x);
  if (std::isnan(x) || magnitude < 0x1p-28) return x;
  if (magnitude >= 22) return std::copysign(1.0, x);
  if (magnitude >= 1) return std::copysign(1 - (2 / (expm1(2 * magnitude) + 2)), x);
  const double t = expm1(-2 * magnitude);
  return std::copysign(-t / (t + 2), x);
}

} // namespace loopline::js::elementary
