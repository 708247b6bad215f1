#pragma once

#include "js/unicode/code_point_set.hpp"

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

namespace loopline::js::regexp {

/// The upper bound of `*` and `+`.
inline constexpr int unbounded = std::numeric_limits<int>::max();

/// Gives the contents of a Unicode resource. When it gives nothing, the property that asked has no members.
using LoadResource = std::function<std::string_view(std::string_view name)>;

enum class Assertion : std::uint8_t { InputStart, InputEnd, LineStart, LineEnd, WordBoundary, NotWordBoundary };

/// A node of a parsed pattern. The flags `i`, `m` and `s` are already applied to sets and assertions.
struct Term {
  enum class Kind : std::uint8_t { Sequence, Choice, Set, Assertion, Group, Lookaround, BackReference, Repeat };

  Kind kind = Kind::Sequence;
  Assertion assertion = Assertion::InputStart;
  bool behind = false;  ///< Of a Lookaround.
  bool negated = false; ///< Of a Lookaround.
  bool greedy = true;   ///< Of a Repeat.
  int min = 0;          ///< Of a Repeat.
  int max = 0;          ///< Of a Repeat.
  int group = 0;        ///< The number of a Group or BackReference, or of the first group inside a Repeat.
  int group_count = 0;  ///< How many groups are inside a Repeat.
  CodePointSet set;
  std::vector<Term> children;
};

struct GroupName {
  std::u16string name;
  int group = 0;
};

struct Pattern {
  Term root;
  /// Includes group 0, the whole match.
  int group_count = 1;
  std::vector<GroupName> names;
};

} // namespace loopline::js::regexp
