#pragma once

#include <string>

namespace loopline::js {

/// A non-negative number in decimal: 0.`digits` times ten to the power `point`. Zero has no digits.
struct Decimal {
  std::string digits;
  int point = 1;

  /// The fewest digits that identify the finite `number`, whose sign is ignored.
  static Decimal shortest(double number);
  /// Every digit of the finite `number`, whose sign is ignored.
  static Decimal exact(double number);

  /// Keeps `count` significant digits, rounding a half up.
  void round_to(int count);

  /// Writes it as in `12.50`, with at least `fraction_digits` after the point.
  [[nodiscard]] std::string positional(int fraction_digits = 0) const;
  /// Writes it as in `1.250e+1`, with at least `fraction_digits` after the point.
  [[nodiscard]] std::string exponential(int fraction_digits = 0) const;
};

} // namespace loopline::js
