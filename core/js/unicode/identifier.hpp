#pragma once

#include <string_view>

namespace loopline::js {

/// Unicode's ID_Start, `$` and `_`. https://tc39.es/ecma262/#prod-IdentifierStartChar
bool is_id_start(char32_t c);

/// Unicode's ID_Continue, `$`, ZWNJ and ZWJ. https://tc39.es/ecma262/#prod-IdentifierPartChar
bool is_id_continue(char32_t c);

/// Line terminators are not white space. https://tc39.es/ecma262/#prod-WhiteSpace
constexpr bool is_whitespace(char32_t c) {
  if (c < 0x80) return c == ' ' || c == '\t' || c == '\v' || c == '\f';
  return c == 0xA0 || c == 0x1680 || (c >= 0x2000 && c <= 0x200A) || c == 0x202F || c == 0x205F || c == 0x3000 ||
         c == 0xFEFF;
}

/// https://tc39.es/ecma262/#prod-LineTerminator
constexpr bool is_line_terminator(char32_t c) {
  return c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029;
}

/// Drops leading white space and line terminators. https://tc39.es/ecma262/#sec-trimstring
std::u16string_view trim_start(std::u16string_view text);

/// Drops trailing white space and line terminators.
std::u16string_view trim_end(std::u16string_view text);

} // namespace loopline::js
