#include "js/unicode/identifier.hpp"

#include "js/unicode/ascii.hpp"
#include "js/unicode/packed.hpp"

namespace loopline::js {
namespace {

#include "js/unicode/generated/identifier.inc"

bool is_trimmed(char32_t c) {
  return is_whitespace(c) || is_line_terminator(c);
}

} // namespace

bool is_id_start(char32_t c) {
  if (c < 0x80) return is_ascii_letter(c) || c == '$' || c == '_';
  static const CodePointSet id_start = unpack_set(packed_id_start);
  return id_start.contains(c);
}

bool is_id_continue(char32_t c) {
  if (is_id_start(c)) return true;
  if (c < 0x80) return is_ascii_digit(c);
  static const CodePointSet id_continue_only = unpack_set(packed_id_continue_only);
  return id_continue_only.contains(c);
}

std::u16string_view trim_start(std::u16string_view text) {
  while (!text.empty() && is_trimmed(text.front())) {
    text.remove_prefix(1);
  }
  return text;
}

std::u16string_view trim_end(std::u16string_view text) {
  while (!text.empty() && is_trimmed(text.back())) {
    text.remove_suffix(1);
  }
  return text;
}

} // namespace loopline::js
