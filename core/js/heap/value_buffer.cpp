#include "js/heap/value_buffer.hpp"

#include <algorithm>

namespace loopline::js {

void ValueBuffer::reserve(Heap& heap, std::uint32_t count) {
  if (skipped_ + count <= capacity_) return;
  auto* larger = static_cast<Value*>(heap.allocate(count * sizeof(Value)));
  heap.meter.charge(count / 4);
  std::uninitialized_copy_n(data_, size_, larger);
  const std::uint32_t size = size_;
  release(heap);
  data_ = larger;
  size_ = size;
  capacity_ = count;
}

void ValueBuffer::grow(Heap& heap, std::uint32_t count) {
  constexpr std::uint32_t smallest = 4;
  constexpr std::uint32_t doubles_below = 4096;
  reserve(heap, std::max({count, smallest, size_ + (size_ < doubles_below ? size_ : size_ / 2)}));
}

void ValueBuffer::resize(Heap& heap, std::uint32_t count) {
  if (skipped_ + count > capacity_) grow(heap, count);
  if (count > size_) std::uninitialized_fill(data_ + size_, data_ + count, Value::hole());
  size_ = count;
}

void ValueBuffer::scan(Marker& marker) const {
  marker.count(capacity_ * sizeof(Value));
  marker.mark_values(values());
}

void ValueBuffer::release(Heap& heap) {
  if (!data_) return;
  heap.deallocate(data_ - skipped_, capacity_ * sizeof(Value));
  *this = {};
}

} // namespace loopline::js
