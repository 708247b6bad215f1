#pragma once

#include "js/unicode/case.hpp"

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace loopline::js::regexp {

enum class Flag : std::uint8_t { HasIndices, Global, IgnoreCase, Multiline, DotAll, Unicode, UnicodeSets, Sticky };

struct FlagName {
  char16_t letter;
  std::string_view property;
};

/// Indexed by Flag, which is the order that `flags` prints them in.
inline constexpr std::array<FlagName, 8> flag_names{{
    {u'd', "hasIndices"},
    {u'g', "global"},
    {u'i', "ignoreCase"},
    {u'm', "multiline"},
    {u's', "dotAll"},
    {u'u', "unicode"},
    {u'v', "unicodeSets"},
    {u'y', "sticky"},
}};

/// A valid combination of flags.
class Flags {
public:
  /// Nothing when a letter is unknown or repeated, or `u` meets `v`.
  static std::optional<Flags> parse(std::u16string_view letters);

  [[nodiscard]] bool has(Flag flag) const { return ((bits_ >> static_cast<unsigned>(flag)) & 1U) != 0; }
  /// Whether a surrogate pair is one character.
  [[nodiscard]] bool reads_code_points() const { return has(Flag::Unicode) || has(Flag::UnicodeSets); }
  [[nodiscard]] CaseFolding folding() const { return reads_code_points() ? CaseFolding::Unicode : CaseFolding::Legacy; }
  [[nodiscard]] std::u16string letters() const;

private:
  unsigned bits_ = 0;
};

} // namespace loopline::js::regexp
