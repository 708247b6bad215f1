#include "host/later_syntax.hpp"

#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>

namespace loopline::host {
namespace {

/// Whether `code` ends in the word `using` and white space.
bool ends_in_using(std::u16string_view code) {
  constexpr std::u16string_view word = u"using";
  code = js::trim_end(code);
  if (!code.ends_with(word)) return false;
  code.remove_suffix(word.size());
  return code.empty() || (!js::is_id_continue(code.back()) && code.back() != u'.');
}

} // namespace

std::string_view later_syntax_of(std::string_view source, const js::CompileError& error) {
  constexpr std::string_view modifiers[] = {"(?i", "(?m", "(?s", "(?-"};
  const std::string_view message = error.message;
  const auto is_quoted = [&](std::string_view text) { return message.contains(text); };
  if (message.starts_with("Unexpected identifier") && ends_in_using(js::to_utf16(source).substr(0, error.span.begin)))
    return "using";
  if (message.ends_with("Duplicate capture group name")) return "a group name used twice in a RegExp";
  if (message.ends_with("Invalid group") && std::ranges::any_of(modifiers, is_quoted)) return "RegExp modifiers";
  return {};
}

} // namespace loopline::host
