#include "js/numeric/approximation.hpp"
#include "js/numeric/elementary.hpp"

#include <array>
#include <numbers>
#include <utility>

namespace loopline::js::elementary {
namespace {

/// An angle as a number of quarter turns and a rest of at most an eighth.
struct Reduced {
  int quarters;
  Wide rest;
};

/// Subtracts multiples of π/2 in up to three pieces of 33 bits, for as long as leading bits cancel.
Reduced reduce_moderate(double x) {
  constexpr std::array<Wide, 3> pieces{{
      {.high = 1.57079632673412561417e+00, .low = 6.07710050650619224932e-11},
      {.high = 6.07710050630396597660e-11, .low = 2.02226624879595063154e-21},
      {.high = 2.02226624871116645580e-21, .low = 8.47842766036889956997e-32},
  }};
  const int quarters = static_cast<int>((x * (2 * std::numbers::inv_pi)) + 0.5);
  double rest = x - (quarters * pieces[0].high);
  double tail = quarters * pieces[0].low;
  for (const auto& [piece, good_bits] : {std::pair(pieces[1], 16), std::pair(pieces[2], 49)}) {
    const bool cancelled = std::ilogb(x) - std::ilogb(rest - tail) > good_bits;
    if (!cancelled) break;
    const double before = rest;
    rest -= quarters * piece.high;
    tail = (quarters * piece.low) - ((before - rest) - (quarters * piece.high));
  }
  return {.quarters = quarters, .rest = {.high = rest - tail, .low = (rest - (rest - tail)) - tail}};
}

/// The bit of 2/π that is worth two to the power -`place`.
bool inverse_half_pi_bit(int place) {
  static constexpr std::array<std::uint32_t, 38> bits{
      0xA2F9836E, 0x4E441529, 0xFC2757D1, 0xF534DDC0, 0xDB629599, 0x3C439041, 0xFE5163AB, 0xDEBBC561,
      0xB7246E3A, 0x424DD2E0, 0x06492EEA, 0x09D1921C, 0xFE1DEB1C, 0xB129A73E, 0xE88235F5, 0x2EBB4484,
      0xE99C7026, 0xB45F7E41, 0x3991D639, 0x835339F4, 0x9C845F8B, 0xBDF9283B, 0x1FF897FF, 0xDE05980F,
      0xEF2F118B, 0x5A0A6D1F, 0x6D367ECF, 0x27CB09B7, 0x4F463F66, 0x9E5FEA2D, 0x7527BAC7, 0xEBE5F17B,
      0x3D0739F7, 0x8A5292EA, 0x6BFB5FB1, 0x1F8D5D08, 0x56033046, 0xFC7B6BAB};
  return place > 0 && ((bits[(place - 1) / 32] >> (31 - ((place - 1) % 32))) & 1U) != 0;
}

/// Multiplies by just those bits of 2/π that fall within one turn. (Payne and Hanek's method.)
Reduced reduce_huge(double x) {
  __extension__ using Turn = unsigned __int128;
  constexpr int window = 180;
  constexpr int guard = window - 128;
  const int twos = std::ilogb(x) - 52;
  const auto significand = static_cast<std::uint64_t>(std::ldexp(x, -twos));
  Turn upper = 0;
  Turn lower = 0;
  for (int index = 0; index < window; ++index) {
    Turn& part = index < 128 ? upper : lower;
    part = (part << 1) | (inverse_half_pi_bit(twos - 1 + index) ? 1 : 0);
  }
  const Turn turn = (upper * significand) + ((lower * significand) >> guard);

  const bool rounds_up = ((turn >> 125) & 1) != 0;
  const Turn fraction = rounds_up ? -(turn << 2) : turn << 2;
  const auto high = static_cast<double>(fraction);
  const Turn kept = static_cast<Turn>(high);
  const double low = kept > fraction ? -static_cast<double>(kept - fraction) : static_cast<double>(fraction - kept);
  const double product = high * half_pi.high;
  const double error = std::fma(high, half_pi.high, -product) + ((high * half_pi.low) + (low * half_pi.high));
  const double sum = product + error;
  const double scale = rounds_up ? -0x1p-128 : 0x1p-128;
  return {.quarters = static_cast<int>(turn >> 126) + (rounds_up ? 1 : 0),
          .rest = {.high = sum * scale, .low = (error - (sum - product)) * scale}};
}

bool is_small(double x) {
  return leading_bits(x) <= 0x3FE921FB; // π/4
}

Reduced reduce(double magnitude) {
  if (is_small(magnitude)) return {.quarters = 0, .rest = {.high = magnitude, .low = 0}};
  return leading_bits(magnitude) <= 0x413921FB ? reduce_moderate(magnitude) : reduce_huge(magnitude);
}

double small_sin(Wide angle, bool exact) {
  constexpr double sixth = 1.66666666666666324348e-01;
  const auto [x, tail] = angle;
  if (std::abs(x) < 0x1p-27) return x;
  const double square = x * x;
  const double cube = square * x;
  const double series =
      polynomial(square, {8.33333333332248946124e-03, -1.98412698298579493134e-04, 2.75573137070700676789e-06,
                          -2.50507602534068634195e-08, 1.58969099521155010221e-10});
  if (exact) return x + (cube * ((square * series) - sixth));
  return x - (((square * ((0.5 * tail) - (cube * series))) - tail) + (cube * sixth));
}

double small_cos(Wide angle) {
  const auto [x, tail] = angle;
  if (std::abs(x) < 0x1p-27) return 1;
  const double square = x * x;
  const double series =
      polynomial(square, {0, 4.16666666666666019037e-02, -1.38888888888741095749e-03, 2.48015872894767294178e-05,
                          -2.75573143513906633035e-07, 2.08757232129817482790e-09, -1.13596475577881948265e-11});
  // Taking a short number from both 1 and the half square keeps their difference exact.
  double shift = 0;
  if (leading_bits(x) >= 0x3FD33333) shift = leading_bits(x) > 0x3FE90000 ? 0.28125 : head(std::abs(x)) / 4;
  return (1 - shift) - (((0.5 * square) - shift) - ((square * series) - (x * tail)));
}

/// -1 / (high + low), to full precision.
double negative_reciprocal(double high, double low) {
  const double sum = head(high + low);
  const double rest = low - (sum - high);
  const double estimate = -1 / (high + low);
  const double short_estimate = head(estimate);
  return short_estimate + (estimate * ((1 + (short_estimate * sum)) + (short_estimate * rest)));
}

/// The tangent, or with `odd_quarter` the tangent a quarter turn further.
double small_tan(Wide angle, bool odd_quarter) {
  auto [x, tail] = angle;
  if (std::abs(x) < 0x1p-28) return odd_quarter ? negative_reciprocal(x, tail) : x;
  const double sign = std::copysign(1.0, x);
  const bool mirrored = leading_bits(x) >= 0x3FE59428; // 0.6744
  if (mirrored) {
    x = ((half_pi.high / 2) - (sign * x)) + ((half_pi.low / 2) - (sign * tail));
    tail = 0;
  }
  const double square = x * x;
  const double cube = square * x;
  const double even = polynomial(square * square,
                                 {1.33333333333201242699e-01, 2.18694882948595424599e-02, 3.59207910759131235356e-03,
                                  5.88041240820264096874e-04, 7.81794442939557092300e-05, -1.85586374855275456654e-05});
  const double odd =
      polynomial(square * square, {5.39682539762260521377e-02, 8.86323982359930005737e-03, 1.45620945432529025516e-03,
                                   2.46463134818469906812e-04, 7.14072491382608190305e-05, 2.59073051863633712884e-05});
  const double rest =
      (tail + (square * ((cube * (even + (square * odd))) + tail))) + (3.33333333333334091986e-01 * cube);
  const double sum = x + rest;
  if (!mirrored) return odd_quarter ? negative_reciprocal(x, rest) : sum;
  const double unit = odd_quarter ? -1 : 1;
  return sign * (unit - (2 * (x - ((sum * sum / (sum + unit)) - rest))));
}

double sin_of_magnitude(double x, int extra_quarters) {
  if (!std::isfinite(x)) return not_a_number;
  auto [quarters, rest] = reduce(std::abs(x));
  quarters += extra_quarters;
  const double value = quarters % 2 == 0 ? small_sin(rest, is_small(x)) : small_cos(rest);
  return quarters % 4 < 2 ? value : -value;
}

} // namespace

double sin(double x) {
  return std::copysign(1.0, x) * sin_of_magnitude(x, 0);
}

double cos(double x) {
  return sin_of_magnitude(x, 1);
}

double tan(double x) {
  if (!std::isfinite(x)) return not_a_number;
  const auto [quarters, rest] = reduce(std::abs(x));
  return std::copysign(1.0, x) * small_tan(rest, quarters % 2 != 0);
}

} // namespace loopline::js::elementary
