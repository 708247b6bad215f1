#pragma once

#include <span>
#include <vector>

namespace loopline::js {

/// A set of code points, kept as sorted ranges that neither overlap nor touch.
class CodePointSet {
public:
  /// Both ends are included.
  struct Range {
    char32_t first;
    char32_t last;
  };

  void add(char32_t code_point) { add(code_point, code_point); }
  void add(char32_t first, char32_t last);
  void add(const CodePointSet& other);

  /// Every code point that is not in this set.
  [[nodiscard]] CodePointSet complement() const;
  /// The members that are not in `other`.
  [[nodiscard]] CodePointSet without(const CodePointSet& other) const;
  /// The members that are also in `other`.
  [[nodiscard]] CodePointSet intersection(const CodePointSet& other) const { return without(other.complement()); }

  [[nodiscard]] bool contains(char32_t code_point) const;
  [[nodiscard]] bool empty() const { return ranges_.empty(); }
  [[nodiscard]] std::span<const Range> ranges() const { return ranges_; }

private:
  std::vector<Range> ranges_;
};

} // namespace loopline::js
