#pragma once

#include "js/syntax/arena.hpp"
#include "js/syntax/token.hpp"

#include <memory>
#include <string_view>

namespace loopline::js::syntax {

/// Interns the identifiers and strings of one parse.
class NameTable {
public:
  explicit NameTable(Arena& arena);
  ~NameTable();
  NameTable(const NameTable&) = delete;
  NameTable& operator=(const NameTable&) = delete;

  /// The name spelled `text`, which is copied the first time it is seen.
  Name intern(std::u16string_view text);

private:
  struct Index;

  Arena& arena_;
  std::unique_ptr<Index> index_;
};

} // namespace loopline::js::syntax
