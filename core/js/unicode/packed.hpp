#pragma once

// Reads the Unicode tables that tools/unicode/packing.mjs writes.

#include "js/unicode/code_point_set.hpp"

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace loopline::js {

/// A mapping from a code point to a short sequence of them.
class CodePointMap {
public:
  struct Entry {
    char32_t key;
    std::u32string value;
  };

  explicit CodePointMap(std::string_view packed);

  /// Empty when `key` has no entry.
  [[nodiscard]] std::u32string_view find(char32_t key) const;
  /// In the order of their keys.
  [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
  std::vector<Entry> entries_;
};

CodePointSet unpack_set(std::string_view packed);
std::vector<std::u32string> unpack_sequences(std::string_view packed);

/// The table at `index` in a resource, which has a line of credit and then one table to a line.
std::string_view resource_table(std::string_view resource, std::size_t index);

} // namespace loopline::js
