#include "js/regexp/flags.hpp"

#include <algorithm>

namespace loopline::js::regexp {

std::optional<Flags> Flags::parse(std::u16string_view letters) {
  Flags flags;
  for (const char16_t letter : letters) {
    const auto index = std::ranges::find(flag_names, letter, &FlagName::letter) - flag_names.begin();
    if (index == std::ssize(flag_names) || flags.has(static_cast<Flag>(index))) return std::nullopt;
    flags.bits_ |= 1U << index;
  }
  if (flags.has(Flag::Unicode) && flags.has(Flag::UnicodeSets)) return std::nullopt;
  return flags;
}

std::u16string Flags::letters() const {
  std::u16string letters;
  for (std::size_t index = 0; index < flag_names.size(); ++index) {
    if (has(static_cast<Flag>(index))) letters.push_back(flag_names[index].letter);
  }
  return letters;
}

} // namespace loopline::js::regexp
