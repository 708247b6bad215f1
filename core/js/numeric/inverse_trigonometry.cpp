#include "js/numeric/approximation.hpp"
#include "js/numeric/elementary.hpp"

#include <numbers>

namespace loopline::js::elementary {
namespace {

constexpr double pi = std::numbers::pi;

/// asin(x) / x - 1, given the square of a small x.
double asin_excess(double square) {
  return polynomial(square, {0, 1.66666666666666657415e-01, -3.25565818622400915405e-01, 2.01212532134862925881e-01,
                             -4.00555345006794114027e-02, 7.91534994289814532176e-04, 3.47933107596021167570e-05}) /
         polynomial(square, {1, -2.40339491173441421878e+00, 2.02094576023350569471e+00, -6.88283971605453293030e-01,
                             7.70381505559019352791e-02});
}

Wide wide_sqrt(double x) {
  const double root = std::sqrt(x);
  const double high = head(root);
  return {.high = high, .low = (x - (high * high)) / (root + high)};
}

/// `angle` + atan(x), for small x.
double add_small_atan(Wide angle, double x) {
  const double square = x * x;
  const double fourth = square * square;
  const double odd =
      polynomial(fourth, {3.33333333333329318027e-01, 1.42857142725034663711e-01, 9.09088713343650656196e-02,
                          6.66107313738753120669e-02, 4.97687799461593236017e-02, 1.62858201153657823623e-02});
  const double even =
      polynomial(fourth, {0, -1.99999999998764832476e-01, -1.11111104054623557880e-01, -7.69187620504482999495e-02,
                          -5.83357013379057348645e-02, -3.65315727442169155270e-02});
  return angle.high - (((x * ((square * odd) + even)) - angle.low) - x);
}

double atan_of_magnitude(double x) {
  constexpr Wide atan_half{.high = 4.63647609000806093515e-01, .low = 2.26987774529616870924e-17};
  constexpr Wide atan_one{.high = half_pi.high / 2, .low = half_pi.low / 2};
  constexpr Wide atan_three_halves{.high = 9.82793723247329054082e-01, .low = 1.39033110312309984516e-17};
  if (x < 0x1p-27) return x;
  if (x < 0.4375) return add_small_atan({}, x);
  if (x < 0.6875) return add_small_atan(atan_half, ((2 * x) - 1) / (2 + x));
  if (x < 1.1875) return add_small_atan(atan_one, (x - 1) / (x + 1));
  if (x < 2.4375) return add_small_atan(atan_three_halves, (x - 1.5) / (1 + (1.5 * x)));
  return add_small_atan(half_pi, -1 / x);
}

double atan2_above_axis(double y, double x) {
  if (y == 0 || (std::isinf(x) && !std::isinf(y))) return std::signbit(x) ? pi : 0;
  if (std::isinf(x)) return x > 0 ? pi / 4 : 3 * (pi / 4);
  const auto twos = (static_cast<int>(leading_bits(y)) - static_cast<int>(leading_bits(x))) >> 20;
  if (x == 0 || std::isinf(y) || twos > 60) return half_pi.high;
  const double angle = atan_of_magnitude(std::abs(y / x));
  return x > 0 ? angle : pi - (angle - (2 * half_pi.low));
}

} // namespace

double asin(double x) {
  const double magnitude = std::abs(x);
  if (magnitude > 1) return not_a_number;
  if (magnitude < 0x1p-26) return x;
  if (magnitude < 0.5) return x + (x * asin_excess(x * x));
  const double square = (1 - magnitude) * 0.5;
  const double root = std::sqrt(square);
  const double excess = root * asin_excess(square);
  if (leading_bits(x) >= 0x3FEF3333) return std::copysign(half_pi.high - ((2 * (root + excess)) - half_pi.low), x);
  const Wide wide = wide_sqrt(square);
  const double small_terms = (2 * excess) - (half_pi.low - (2 * wide.low));
  return std::copysign((pi / 4) - (small_terms - ((pi / 4) - (2 * wide.high))), x);
}

double acos(double x) {
  if (std::abs(x) > 1) return not_a_number;
  if (x == 1) return 0;
  if (std::abs(x) < 0.5) return half_pi.high - (x - (half_pi.low - (x * asin_excess(x * x))));
  const double square = (1 - std::abs(x)) * 0.5;
  const double root = std::sqrt(square);
  const double excess = root * asin_excess(square);
  if (x < 0) return pi - (2 * (root + (excess - half_pi.low)));
  const Wide wide = wide_sqrt(square);
  return 2 * (wide.high + (excess + wide.low));
}

double atan(double x) {
  return std::copysign(atan_of_magnitude(std::abs(x)), x);
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return not_a_number;
  return std::copysign(atan2_above_axis(std::abs(y), x), y);
}

} // namespace loopline::js::elementary
