#include "js/regexp/regexp.hpp"

#include "js/regexp/parser.hpp"

namespace loopline::js::regexp {

std::optional<std::string> check_syntax(std::u16string_view pattern, std::u16string_view flags) {
  const auto parsed_flags = Flags::parse(flags);
  if (!parsed_flags) return "Invalid regular expression flags";
  const auto parsed = parse_pattern(pattern, *parsed_flags, [](std::string_view) { return std::string_view(); });
  if (parsed) return std::nullopt;
  return syntax_error_message(pattern, flags, parsed.error());
}

} // namespace loopline::js::regexp
