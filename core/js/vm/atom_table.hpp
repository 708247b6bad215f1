#pragma once

#include "js/vm/string.hpp"

namespace loopline::js {

/// The one string for each property name. It does not keep them alive.
class AtomTable {
public:
  /// The atom with these units, whose hash is `hash`, or null.
  [[nodiscard]] String* find(std::u16string_view units, std::uint32_t hash) const;
  /// Makes `string` the atom for its content, which has none yet.
  void add(String* string);
  /// Drops the atoms that a collection has not marked.
  void forget_unmarked();

private:
  void place(String* atom);
  void rebuild(std::size_t bucket_count);

  std::vector<String*> buckets_ = std::vector<String*>(1024);
  std::size_t size_ = 0;
};

} // namespace loopline::js
