#pragma once

#include "js/heap/heap.hpp"

namespace loopline::js {

/// A growable run of values inside a cell, which must scan and release it.
class ValueBuffer {
public:
  [[nodiscard]] std::uint32_t size() const { return size_; }
  Value& operator[](std::uint32_t index) { return data_[index]; }
  Value operator[](std::uint32_t index) const { return data_[index]; }
  [[nodiscard]] std::span<Value> values() const { return {data_, size_}; }

  void push(Heap& heap, Value value) {
    if (skipped_ + size_ == capacity_) grow(heap, size_ + 1);
    data_[size_++] = value;
  }
  /// Removes the first value, in constant time.
  Value shift() {
    ++skipped_;
    --size_;
    return *data_++;
  }
  void reserve(Heap& heap, std::uint32_t count);
  /// New places hold the hole.
  void resize(Heap& heap, std::uint32_t count);

  void scan(Marker& marker) const;
  void release(Heap& heap);

private:
  void grow(Heap& heap, std::uint32_t count);

  Value* data_ = nullptr;
  std::uint32_t size_ = 0;
  std::uint32_t capacity_ = 0;
  std::uint32_t skipped_ = 0; ///< Places before `data_` that `shift` has left behind.
};

} // namespace loopline::js
