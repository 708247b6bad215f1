#pragma once

namespace loopline::js {

constexpr bool is_ascii_digit(char32_t c) {
  return c >= '0' && c <= '9';
}

constexpr bool is_ascii_upper(char32_t c) {
  return c >= 'A' && c <= 'Z';
}

constexpr bool is_ascii_lower(char32_t c) {
  return c >= 'a' && c <= 'z';
}

constexpr bool is_ascii_letter(char32_t c) {
  return is_ascii_upper(c) || is_ascii_lower(c);
}

constexpr char32_t to_ascii_upper(char32_t c) {
  return is_ascii_lower(c) ? c - 'a' + 'A' : c;
}

constexpr char32_t to_ascii_lower(char32_t c) {
  return is_ascii_upper(c) ? c - 'A' + 'a' : c;
}

inline constexpr int largest_radix = 36;

/// What `c` is worth as a digit, so that `ascii_digit_value(c) < radix` tells whether it is one in that radix.
constexpr int ascii_digit_value(char32_t c) {
  if (is_ascii_digit(c)) return static_cast<int>(c - '0');
  if (is_ascii_letter(c)) return static_cast<int>(to_ascii_lower(c) - 'a') + 10;
  return largest_radix;
}

/// The lower-case digit that is worth `value`.
constexpr char ascii_digit_for(int value) {
  return static_cast<char>(value < 10 ? '0' + value : 'a' + value - 10);
}

} // namespace loopline::js
