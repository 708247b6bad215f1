#include "js/syntax/arena.hpp"

#include <algorithm>

namespace loopline::js::syntax {

void* Arena::allocate(size_t size) {
  constexpr size_t alignment = alignof(double);
  constexpr size_t block_size = 32768;
  size = (size + alignment - 1) & ~(alignment - 1);
  if (size > free_.size()) {
    const size_t capacity = std::max(size, block_size);
    blocks_.push_back(std::make_unique_for_overwrite<std::byte[]>(capacity));
    free_ = {blocks_.back().get(), capacity};
  }
  void* memory = free_.data();
  free_ = free_.subspan(size);
  return memory;
}

} // namespace loopline::js::syntax
