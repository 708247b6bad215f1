#pragma once

#include "js/unicode/packed.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace loopline::js {

/// Unicode's normalization forms. https://www.unicode.org/reports/tr15/
class Normalizer {
public:
  static constexpr std::string_view resource_name = "unicode/normalization";

  explicit Normalizer(std::string_view resource);

  /// NFD, or NFKD with `compatibility`.
  [[nodiscard]] std::u32string decompose(std::u16string_view text, bool compatibility) const;
  /// Turns NFD into NFC, and NFKD into NFKC.
  [[nodiscard]] std::u32string compose(std::u32string_view decomposed) const;

private:
  [[nodiscard]] char32_t combining_rank(char32_t c) const;
  [[nodiscard]] char32_t composite_of(char32_t base, char32_t next) const;
  void order_marks(std::u32string& text) const;

  CodePointMap canonical_;
  CodePointMap compatibility_;
  CodePointMap combining_ranks_;
  /// Sorted triples of base, next and composite.
  std::vector<std::uint64_t> compositions_;
};

} // namespace loopline::js
