#include "js/unicode/code_point_set.hpp"

#include "js/unicode/utf.hpp"

#include <algorithm>

namespace loopline::js {

void CodePointSet::add(char32_t first, char32_t last) {
  const auto begin =
      std::partition_point(ranges_.begin(), ranges_.end(), [first](Range range) { return range.last + 1 < first; });
  auto end = begin;
  for (; end != ranges_.end() && end->first <= last + 1; ++end) {
    first = std::min(first, end->first);
    last = std::max(last, end->last);
  }
  if (begin == end) {
    ranges_.insert(begin, {.first = first, .last = last});
    return;
  }
  *begin = {.first = first, .last = last};
  ranges_.erase(begin + 1, end);
}

void CodePointSet::add(const CodePointSet& other) {
  for (const Range range : other.ranges_) {
    add(range.first, range.last);
  }
}

CodePointSet CodePointSet::complement() const {
  CodePointSet gaps;
  char32_t next = 0;
  for (const Range range : ranges_) {
    if (range.first > next) gaps.ranges_.push_back({.first = next, .last = range.first - 1});
    next = range.last + 1;
  }
  if (next <= last_code_point) gaps.ranges_.push_back({.first = next, .last = last_code_point});
  return gaps;
}

CodePointSet CodePointSet::without(const CodePointSet& other) const {
  CodePointSet excluded = complement();
  excluded.add(other);
  return excluded.complement();
}

bool CodePointSet::contains(char32_t code_point) const {
  const auto found = std::partition_point(ranges_.begin(), ranges_.end(),
                                          [code_point](Range range) { return range.last < code_point; });
  return found != ranges_.end() && found->first <= code_point;
}

} // namespace loopline::js
