#include "js/unicode/normalizer.hpp"

#include "js/unicode/utf.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

// A Hangul syllable is a leading consonant, a vowel and an optional trailing consonant.
constexpr char32_t first_syllable = 0xAC00;
constexpr char32_t first_leading = 0x1100;
constexpr char32_t first_vowel = 0x1161;
constexpr char32_t no_trailing = 0x11A7;
constexpr char32_t leading_count = 19;
constexpr char32_t vowel_count = 21;
constexpr char32_t trailing_count = 28;

bool is_syllable(char32_t c) {
  return c - first_syllable < leading_count * vowel_count * trailing_count;
}

void append_jamo(std::u32string& text, char32_t syllable) {
  const char32_t index = syllable - first_syllable;
  text.push_back(first_leading + (index / trailing_count / vowel_count));
  text.push_back(first_vowel + (index / trailing_count % vowel_count));
  if (index % trailing_count != 0) text.push_back(no_trailing + (index % trailing_count));
}

constexpr int code_point_bits = 21;

/// Three fields in one number that sorts by the first, then the second.
std::uint64_t triple(std::uint64_t first, std::uint64_t second, std::uint64_t third) {
  return (first << (2 * code_point_bits)) | (second << code_point_bits) | third;
}

} // namespace

Normalizer::Normalizer(std::string_view resource)
    : canonical_(resource_table(resource, 0)), compatibility_(resource_table(resource, 1)),
      combining_ranks_(resource_table(resource, 2)) {
  const CodePointMap pairs(resource_table(resource, 3));
  for (const auto& [composite, pair] : pairs.entries()) {
    compositions_.push_back(triple(pair.front(), pair.back(), composite));
  }
  std::ranges::sort(compositions_);
}

std::u32string Normalizer::decompose(std::u16string_view text, bool compatibility) const {
  std::u32string result;
  for (std::size_t index = 0; index < text.size();) {
    const char32_t c = code_point_at(text, index);
    index += utf16_length(c);
    std::u32string_view parts = compatibility ? compatibility_.find(c) : std::u32string_view();
    if (parts.empty()) parts = canonical_.find(c);
    if (is_syllable(c)) {
      append_jamo(result, c);
    } else {
      result += parts.empty() ? std::u32string_view(&c, 1) : parts;
    }
  }
  order_marks(result);
  return result;
}

void Normalizer::order_marks(std::u32string& text) const {
  std::vector<std::uint64_t> run;
  for (std::size_t index = 0; index <= text.size(); ++index) {
    const char32_t rank = index < text.size() ? combining_rank(text[index]) : 0;
    if (rank != 0) {
      run.push_back((std::uint64_t{rank} << 32) | index);
    } else if (!run.empty()) {
      std::ranges::sort(run);
      std::u32string marks;
      for (const std::uint64_t key : run) {
        marks.push_back(text[static_cast<std::uint32_t>(key)]);
      }
      text.replace(index - marks.size(), marks.size(), marks);
      run.clear();
    }
  }
}

std::u32string Normalizer::compose(std::u32string_view decomposed) const {
  std::u32string result;
  std::size_t starter = std::u32string::npos;
  for (const char32_t c : decomposed) {
    const char32_t rank = combining_rank(c);
    if (starter != std::u32string::npos && (starter + 1 == result.size() || combining_rank(result.back()) < rank)) {
      if (const char32_t composite = composite_of(result[starter], c)) {
        result[starter] = composite;
        continue;
      }
    }
    if (rank == 0) starter = result.size();
    result.push_back(c);
  }
  return result;
}

char32_t Normalizer::combining_rank(char32_t c) const {
  const std::u32string_view rank = combining_ranks_.find(c);
  return rank.empty() ? 0 : rank.front();
}

char32_t Normalizer::composite_of(char32_t base, char32_t next) const {
  if (base - first_leading < leading_count && next - first_vowel < vowel_count) {
    return first_syllable + ((((base - first_leading) * vowel_count) + (next - first_vowel)) * trailing_count);
  }
  if (is_syllable(base) && (base - first_syllable) % trailing_count == 0 &&
      next - no_trailing - 1 < trailing_count - 1) {
    return base + (next - no_trailing);
  }
  const std::uint64_t pair = triple(base, next, 0);
  const auto found = std::ranges::lower_bound(compositions_, pair);
  return found != compositions_.end() && *found - pair <= last_code_point ? static_cast<char32_t>(*found - pair) : 0;
}

} // namespace loopline::js
