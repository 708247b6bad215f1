#include "js/unicode/case.hpp"

#include "js/unicode/ascii.hpp"
#include "js/unicode/packed.hpp"
#include "js/unicode/utf.hpp"

namespace loopline::js {
namespace {

#include "js/unicode/generated/case.inc"

const CodePointMap& uppercase_map() {
  static const CodePointMap map(packed_uppercase);
  return map;
}

const CodePointMap& lowercase_map() {
  static const CodePointMap map(packed_lowercase);
  return map;
}

const CodePointMap& folding_map() {
  static const CodePointMap map(packed_folding);
  return map;
}

void append_mapped(std::u16string& text, char32_t c, const CodePointMap& map) {
  const std::u32string_view mapped = map.find(c);
  if (mapped.empty()) append_code_point(text, c);
  for (const char32_t part : mapped) {
    append_code_point(text, part);
  }
}

/// Whether the nearest letter before or after `index` has a case.
bool has_cased_neighbour(std::u16string_view text, std::size_t index, bool after) {
  static const CodePointSet cased = unpack_set(packed_cased);
  static const CodePointSet case_ignorable = unpack_set(packed_case_ignorable);
  while (after ? index < text.size() : index > 0) {
    const char32_t c = after ? code_point_at(text, index) : code_point_before(text, index);
    if (!case_ignorable.contains(c)) return cased.contains(c);
    index = after ? index + utf16_length(c) : index - utf16_length(c);
  }
  return false;
}

/// Spares the commonest patterns a pass over the whole table.
void close_ascii_over_case(CodePointSet& set, CaseFolding folding) {
  for (char32_t lower = 'a'; lower <= 'z'; ++lower) {
    if (!set.contains(lower) && !set.contains(to_ascii_upper(lower))) continue;
    set.add(lower);
    set.add(to_ascii_upper(lower));
  }
  if (folding == CaseFolding::Legacy) return;
  if (set.contains('s')) set.add(U'\u017F'); // long s
  if (set.contains('k')) set.add(U'\u212A'); // Kelvin sign
}

} // namespace

std::u16string to_uppercase(std::u16string_view text) {
  std::u16string result;
  result.reserve(text.size());
  for (std::size_t index = 0; index < text.size();) {
    const char32_t c = code_point_at(text, index);
    if (c < 0x80) {
      result.push_back(static_cast<char16_t>(to_ascii_upper(c)));
    } else {
      append_mapped(result, c, uppercase_map());
    }
    index += utf16_length(c);
  }
  return result;
}

std::u16string to_lowercase(std::u16string_view text) {
  std::u16string result;
  result.reserve(text.size());
  for (std::size_t index = 0; index < text.size();) {
    const char32_t c = code_point_at(text, index);
    if (c < 0x80) {
      result.push_back(static_cast<char16_t>(to_ascii_lower(c)));
    } else if (c == U'Σ' && has_cased_neighbour(text, index, false) && !has_cased_neighbour(text, index + 1, true)) {
      result.push_back(u'ς');
    } else {
      append_mapped(result, c, lowercase_map());
    }
    index += utf16_length(c);
  }
  return result;
}

char32_t canonicalize(char32_t c, CaseFolding folding) {
  if (c < 0x80) return to_ascii_upper(c);
  if (folding == CaseFolding::Unicode) {
    const std::u32string_view folded = folding_map().find(c);
    return folded.empty() ? c : folded.front();
  }
  const std::u32string_view upper = uppercase_map().find(c);
  return upper.size() == 1 && upper.front() >= 0x80 && c <= 0xFFFF ? upper.front() : c;
}

CodePointSet close_over_case(CodePointSet set, CaseFolding folding) {
  if (set.empty() || set.ranges().back().last < 0x80) {
    close_ascii_over_case(set, folding);
    return set;
  }
  const auto& letters = (folding == CaseFolding::Unicode ? folding_map() : uppercase_map()).entries();
  const auto representative = [folding](const CodePointMap::Entry& letter) {
    return folding == CaseFolding::Unicode ? letter.value.front() : canonicalize(letter.key, folding);
  };
  for (const auto& letter : letters) {
    if (set.contains(letter.key)) set.add(representative(letter));
  }
  for (const auto& letter : letters) {
    if (set.contains(letter.value.front()) && set.contains(representative(letter))) set.add(letter.key);
  }
  return set;
}

} // namespace loopline::js
