#include "js/syntax/name_table.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>

namespace loopline::js::syntax {

struct NameTable::Index {
  static constexpr size_t usual_size = 96;
  ankerl::unordered_dense::map<std::u16string_view, Name> names{usual_size};
};

NameTable::NameTable(Arena& arena) : arena_(arena), index_(std::make_unique<Index>()) {}

NameTable::~NameTable() = default;

Name NameTable::intern(std::u16string_view text) {
  auto& names = index_->names;
  if (const auto found = names.find(text); found != names.end()) return found->second;

  const std::span<char16_t> copy = arena_.make_array<char16_t>(text.size());
  std::copy(text.begin(), text.end(), copy.begin());
  auto* entry = arena_.make<NameEntry>();
  entry->text = {copy.data(), copy.size()};
  entry->id = static_cast<uint32_t>(names.size());
  entry->word = find_word(text);
  names.emplace(entry->text, entry);
  return entry;
}

} // namespace loopline::js::syntax
