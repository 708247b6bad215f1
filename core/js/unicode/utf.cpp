#include "js/unicode/utf.hpp"

#include <iterator>
#include <utf8/unchecked.h>

namespace loopline::js {

void append_code_point(std::u16string& text, char32_t code_point) {
  utf8::unchecked::append16(code_point, std::back_inserter(text));
}

std::string to_utf8(std::u16string_view text) {
  std::string bytes;
  bytes.reserve(text.size());
  for (std::size_t index = 0; index < text.size();) {
    const char32_t code_point = code_point_at(text, index);
    utf8::unchecked::append(is_surrogate(code_point) ? replacement_character : code_point, std::back_inserter(bytes));
    index += utf16_length(code_point);
  }
  return bytes;
}

std::u16string to_utf16(std::string_view text) {
  std::string repaired;
  if (!utf8::is_valid(text.begin(), text.end())) {
    utf8::unchecked::replace_invalid(text.begin(), text.end(), std::back_inserter(repaired));
    text = repaired;
  }
  std::u16string units;
  units.reserve(text.size());
  utf8::unchecked::utf8to16(text.begin(), text.end(), std::back_inserter(units));
  return units;
}

} // namespace loopline::js
