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

/// For each character, triples of a letter weight, an accent weight and a variant weight.
struct CollationWeights : CodePointMap {
  static constexpr std::string_view resource_name = "unicode/collation";
  explicit CollationWeights(std::string_view resource) : CodePointMap(resource_table(resource, 0)) {}
};

/// Orders two texts in NFD as ICU does for en-US, giving -1, 0 or 1. `weights` may be null when both are ASCII.
/// Scripts that have no weights follow the others, in code point order. https://www.unicode.org/reports/tr10/
int collate(std::u32string_view left, std::u32string_view right, const CollationWeights* weights,
            CollationOptions options);

} // namespace loopline::js
