#pragma once

#include "js/unicode/code_point_set.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace loopline::js {

/// Unicode's default case conversion, which may change the length.
std::u16string to_uppercase(std::u16string_view text);
std::u16string to_lowercase(std::u16string_view text);

/// Which letters a regular expression with the `i` flag takes for the same.
enum class CaseFolding : std::uint8_t { Legacy, Unicode };

/// One representative for all cases of a letter. https://tc39.es/ecma262/#sec-runtime-semantics-canonicalize-ch
char32_t canonicalize(char32_t c, CaseFolding folding);

/// `set` with every case of its letters.
CodePointSet close_over_case(CodePointSet set, CaseFolding folding);

} // namespace loopline::js
