#include "js/bytecode/code.hpp"

#include <algorithm>

namespace loopline::js {

Position Code::position_at(std::uint32_t offset) const {
  const auto after = std::ranges::upper_bound(positions, offset, {}, &Position::offset);
  if (after == positions.begin()) return {.span = span, .caret = span.begin};
  return *(after - 1);
}

LineColumn Unit::locate(std::uint32_t offset) const {
  return js::locate(line_starts, offset);
}

std::vector<std::uint32_t> find_line_starts(std::u16string_view source) {
  std::vector<std::uint32_t> starts{0};
  for (std::uint32_t i = 0; i < source.size(); ++i) {
    const char16_t unit = source[i];
    const bool is_lone_return = unit == u'\r' && (i + 1 == source.size() || source[i + 1] != u'\n');
    if (unit == u'\n' || is_lone_return || unit == u'\u2028' || unit == u'\u2029') starts.push_back(i + 1);
  }
  return starts;
}

LineColumn locate(const std::vector<std::uint32_t>& line_starts, std::uint32_t offset) {
  const auto after = std::ranges::upper_bound(line_starts, offset);
  return {static_cast<std::uint32_t>(after - line_starts.begin()), offset - *(after - 1) + 1};
}

} // namespace loopline::js
