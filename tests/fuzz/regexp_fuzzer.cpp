// Parses, compiles and runs a regular expression. The input is a byte of flags, the pattern, a NUL and the subject.
#include "js/regexp/matcher.hpp"
#include "js/regexp/parser.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace {

using namespace loopline::js;
using namespace loopline::js::regexp;

constexpr std::size_t work_limit = 50'000;

std::u16string flag_letters(unsigned bits) {
  std::u16string letters;
  for (std::size_t index = 0; index < flag_names.size(); ++index) {
    if (((bits >> index) & 1U) != 0) letters.push_back(flag_names[index].letter);
  }
  return letters;
}

/// UTF-8 cannot spell a lone surrogate, so two control characters stand for them.
std::u16string decode(std::string_view bytes) {
  std::u16string text = to_utf16(bytes);
  std::ranges::replace(text, u'\1', char16_t{0xD83D});
  std::ranges::replace(text, u'\2', char16_t{0xDE00});
  return text;
}

void check_bounds(std::span<const int> bounds, int length) {
  for (std::size_t index = 0; index < bounds.size(); index += 2) {
    const int start = bounds[index];
    const int end = bounds[index + 1];
    const bool took_no_part = index > 0 && start == unset && end == unset;
    if (!took_no_part && (start < 0 || start > end || end > length)) std::abort();
  }
}

/// The shortcuts that skip starting positions must not change the result.
void check_search(Program program, std::u16string_view subject, std::size_t start) {
  std::size_t work = 0;
  Matcher matcher([&work](std::size_t steps) { return (work += steps) < work_limit; });
  const bool sticky = program.flags.has(Flag::Sticky);
  const Outcome outcome = matcher.search(program, subject, start, sticky);
  if (outcome != Outcome::Matched && outcome != Outcome::NoMatch) return;
  const std::vector<int> bounds(matcher.bounds().begin(), matcher.bounds().end());
  if (outcome == Outcome::Matched) check_bounds(bounds, static_cast<int>(subject.size()));

  program.first_characters.reset();
  program.anchored = false;
  const Outcome plain = matcher.search(program, subject, start, sticky);
  if (plain != Outcome::OutOfWork && (plain != outcome || !std::ranges::equal(bounds, matcher.bounds()))) std::abort();
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const auto flags = size > 0 ? Flags::parse(flag_letters(data[0])) : std::nullopt;
  if (!flags) return 0;
  const std::u16string text = decode({reinterpret_cast<const char*>(data) + 1, size - 1});
  const std::size_t separator = text.find(u'\0');
  const auto no_resources = [](std::string_view) { return std::string_view(); };
  const auto pattern = parse_pattern(text.substr(0, separator), *flags, no_resources);
  if (!pattern) return 0;
  const std::u16string subject = text.substr(separator + 1);
  check_search(compile(*pattern, *flags), subject, flags->has(Flag::Global) ? subject.size() / 2 : 0);
  return 0;
}
