#pragma once

#include "js/unicode/packed.hpp"

#include <string_view>

namespace loopline::js {

/// Which differences count, beyond those between letters.
struct CollationOptions {
  bool accents = true;
  bool cases = true;
  bool capitals_first = false;
  /// Whether a run of digits sorts by its value.
  bool numeric = false;
};

/// The resource that holds the weights of characters beyond ASCII.
inline constexpr std::string_view collation_resource_name = "unicode/collation";

/// Orders two texts in NFD as ICU does for en-US, giving -1, 0 or 1. `weights` may be null when both are ASCII.
/// Scripts that have no weights follow the others, in code point order. https://www.unicode.org/reports/tr10/
int collate(std::u32string_view left, std::u32string_view right, const CodePointMap* weights, CollationOptions options);

} // namespace loopline::js
