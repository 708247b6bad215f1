#include "js/vm/atom_table.hpp"

#include "js/heap/heap.hpp"

namespace loopline::js {

String* AtomTable::find(std::u16string_view units, std::uint32_t hash) const {
  const std::size_t mask = buckets_.size() - 1;
  for (std::size_t i = hash & mask; buckets_[i]; i = (i + 1) & mask) {
    if (buckets_[i]->hash_ == hash && buckets_[i]->view() == units) return buckets_[i];
  }
  return nullptr;
}

void AtomTable::add(String* string) {
  if (size_ * 2 >= buckets_.size()) rebuild(buckets_.size() * 2);
  string->is_atom_ = true;
  place(string);
}

void AtomTable::place(String* atom) {
  const std::size_t mask = buckets_.size() - 1;
  std::size_t i = atom->hash() & mask;
  while (buckets_[i])
    i = (i + 1) & mask;
  buckets_[i] = atom;
  ++size_;
}

void AtomTable::rebuild(std::size_t bucket_count) {
  size_ = 0;
  for (String* atom : std::exchange(buckets_, std::vector<String*>(bucket_count))) {
    if (atom) place(atom);
  }
}

void AtomTable::forget_unmarked() {
  bool has_gaps = false;
  for (String*& atom : buckets_) {
    if (!atom || Heap::is_marked(*atom)) continue;
    atom = nullptr;
    has_gaps = true;
  }
  if (has_gaps) rebuild(buckets_.size());
}

} // namespace loopline::js
