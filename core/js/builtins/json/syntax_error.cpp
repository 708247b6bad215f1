// V8's wording of what is wrong with a JSON text.
#include "js/builtins/json/json.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/utf.hpp"

namespace loopline::js {
namespace {

/// All of a short text, or what surrounds `position`.
std::string excerpt(std::u16string_view text, std::size_t position) {
  constexpr std::size_t reach = 10;
  if (text.size() <= 2 * reach) return '"' + to_utf8(text) + '"';
  const std::size_t start = position < reach ? 0 : position - reach;
  return (position < reach ? "\"" : "...\"") + to_utf8(text.substr(start, position + reach - start)) +
         (position + reach < text.size() ? "\"..." : "\"");
}

} // namespace

Thrown throw_malformed_json(VM& vm, std::u16string_view text, std::size_t position, std::string_view problem) {
  std::size_t line = 1;
  std::size_t line_start = 0;
  for (std::size_t index = 0; index < position; ++index) {
    if (text[index] != '\n' && text[index] != '\r') continue;
    if (text[index] == '\r' || index == 0 || text[index - 1] != '\r') ++line;
    line_start = index + 1;
  }
  return vm.raise(ErrorKind::Syntax, std::string(problem) + " JSON at position " + std::to_string(position) +
                                         " (line " + std::to_string(line) + " column " +
                                         std::to_string(position - line_start + 1) + ")");
}

Thrown throw_unexpected_json(VM& vm, std::u16string_view text, std::size_t position) {
  if (position >= text.size()) return vm.raise(ErrorKind::Syntax, "Unexpected end of JSON input");
  const char16_t c = text[position];
  if (is_ascii_digit(c) || c == '-') return throw_malformed_json(vm, text, position, "Unexpected number in");
  if (c == '"') return throw_malformed_json(vm, text, position, "Unexpected string in");
  const bool is_stringified =
      text == u"undefined" || text == u"NaN" || text == u"Infinity" || text == u"[object Object]";
  const std::string token = is_stringified ? "" : "Unexpected token '" + to_utf8(text.substr(position, 1)) + "', ";
  return vm.raise(ErrorKind::Syntax, token + excerpt(text, position) + " is not valid JSON");
}

} // namespace loopline::js
