#pragma once

#include "js/regexp/pattern.hpp"
#include "js/regexp/scanner.hpp"

#include <optional>
#include <set>
#include <string>

namespace loopline::js::regexp {

/// The order in which a class tries its strings.
struct LongestFirst {
  bool operator()(const std::u32string& left, const std::u32string& right) const {
    return left.size() == right.size() ? left < right : left.size() > right.size();
  }
};

/// What a character class matches. Only with the `v` flag can it hold strings.
struct ClassSet {
  CodePointSet code_points;
  std::set<std::u32string, LongestFirst> strings;
  /// https://tc39.es/ecma262/#sec-static-semantics-maycontainstrings
  bool may_contain_strings = false;
};

/// Parses `[…]` and the escapes that stand for a class. With the `i` flag, its results hold every case of a letter.
class ClassParser {
public:
  ClassParser(Scanner& scanner, const LoadResource& load) : scanner_(scanner), load_(load) {}

  /// What follows `[`.
  ClassSet parse_class();
  /// An escape such as `\d` or `\p{L}`, if one is next.
  std::optional<ClassSet> parse_class_escape(bool in_class);
  /// The set of the characters from `first` to `last`.
  [[nodiscard]] CodePointSet range(char32_t first, char32_t last) const;

private:
  /// A member of a class. Only a single character can bound a range.
  struct Operand {
    ClassSet set;
    std::optional<char32_t> character;
  };

  ClassSet parse_union();
  ClassSet parse_operations(ClassSet left);
  Operand parse_operand();
  void parse_range_end(Operand& first);
  char32_t parse_character();
  ClassSet parse_strings();
  ClassSet parse_property(bool negated, bool in_class);
  void add_string(ClassSet& set, std::u32string string) const;
  [[nodiscard]] CodePointSet with_cases(CodePointSet set) const;
  [[nodiscard]] bool has_set_syntax() const { return scanner_.flags().has(Flag::UnicodeSets); }
  [[nodiscard]] bool at_operator() const;

  Scanner& scanner_;
  const LoadResource& load_;
};

/// The set of `\n`, `\r`, U+2028 and U+2029.
CodePointSet line_terminators();

} // namespace loopline::js::regexp
