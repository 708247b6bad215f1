#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace loopline::js {

inline constexpr char32_t last_code_point = 0x10FFFF;
inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_lead_surrogate(char32_t unit) {
  return unit >= 0xD800 && unit <= 0xDBFF;
}

constexpr bool is_trail_surrogate(char32_t unit) {
  return unit >= 0xDC00 && unit <= 0xDFFF;
}

constexpr bool is_surrogate(char32_t unit) {
  return unit >= 0xD800 && unit <= 0xDFFF;
}

/// The code point that a surrogate pair stands for.
constexpr char32_t combine_surrogates(char32_t lead, char32_t trail) {
  return 0x10000 + ((lead - 0xD800) << 10) + (trail - 0xDC00);
}

/// How many UTF-16 code units a code point takes.
constexpr std::size_t utf16_length(char32_t code_point) {
  return code_point > 0xFFFF ? 2 : 1;
}

/// The code point that starts at `index`. A lone surrogate stands for itself.
/// https://tc39.es/ecma262/#sec-codepointat
constexpr char32_t code_point_at(std::u16string_view text, std::size_t index) {
  const bool paired = is_lead_surrogate(text[index]) && index + 1 < text.size() && is_trail_surrogate(text[index + 1]);
  return paired ? combine_surrogates(text[index], text[index + 1]) : text[index];
}

/// The code point that ends just before `index`. A lone surrogate stands for itself.
constexpr char32_t code_point_before(std::u16string_view text, std::size_t index) {
  const bool paired = is_trail_surrogate(text[index - 1]) && index > 1 && is_lead_surrogate(text[index - 2]);
  return paired ? combine_surrogates(text[index - 2], text[index - 1]) : text[index - 1];
}

/// Appends one code unit, or a surrogate pair.
void append_code_point(std::u16string& text, char32_t code_point);

/// Encodes as UTF-8. A lone surrogate becomes U+FFFD.
std::string to_utf8(std::u16string_view text);

/// Decodes UTF-8. A malformed sequence becomes U+FFFD.
std::u16string to_utf16(std::string_view text);

} // namespace loopline::js
