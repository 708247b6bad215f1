#pragma once

// What the elementary functions are built from.

#include <bit>
#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <limits>

namespace loopline::js::elementary {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();

/// A number to more than double precision, as an unevaluated sum.
struct Wide {
  double high;
  double low;
};

/// The high part ends in zeros, so that small multiples of it are exact.
inline constexpr Wide ln2{.high = 6.93147180369123816490e-01, .low = 1.90821492927058770002e-10};
inline constexpr Wide half_pi{.high = 1.57079632679489655800e+00, .low = 6.12323399573676603587e-17};

/// The upper 32 bits of |x|. The methods choose between their cases by it.
inline std::uint32_t leading_bits(double x) {
  return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(std::abs(x)) >> 32);
}

inline double from_leading_bits(std::uint32_t bits) {
  return std::bit_cast<double>(std::uint64_t{bits} << 32);
}

/// `x` cut to 21 significant bits, so that the product of two such numbers is exact.
inline double head(double x) {
  return std::copysign(from_leading_bits(leading_bits(x)), x);
}

/// Horner's rule, with the constant term first.
inline double polynomial(double x, std::initializer_list<double> coefficients) {
  double sum = 0;
  for (auto term = std::rbegin(coefficients); term != std::rend(coefficients); ++term) {
    sum = *term + (x * sum);
  }
  return sum;
}

/// For small r, the c for which exp(r) = 1 + r + rc / (2 - c).
inline double exp_correction(double r) {
  const double square = r * r;
  return r - (square *
              polynomial(square, {1.66666666666666019037e-01, -2.77777777770155933842e-03, 6.61375632143793436117e-05,
                                  -1.65339022054652515390e-06, 4.13813679705723846039e-08}));
}

} // namespace loopline::js::elementary
