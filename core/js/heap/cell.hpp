#pragma once

#include "js/heap/value.hpp"

#include <cstddef>
#include <span>
#include <vector>

namespace loopline::js {

class Heap;
class Marker;

/// Anything that the collector owns. A cell has Cell as its first base, and is made with `VM::make`.
class Cell {
public:
  Cell() = default;
  Cell(const Cell&) = delete;
  Cell& operator=(const Cell&) = delete;
  virtual ~Cell() = default;

  /// Marks all that this cell refers to, and counts the memory that it owns outside the heap.
  virtual void scan(Marker&) {}
  /// Gives back blocks taken from the heap, just before the destructor. Other cells may be gone already.
  virtual void release(Heap&) {}

private:
  friend class Heap;
  friend class Marker;
  std::uint16_t size_ = 0;
  bool is_marked_ = false;
};

/// Finds what is alive during a collection.
class Marker {
public:
  void mark(Cell* cell) {
    if (cell && !cell->is_marked_) discover(cell);
  }
  void mark_value(Value value) {
    if (value.is_cell()) mark(value.as_cell());
  }
  void mark_values(std::span<const Value> values);
  /// Counts memory that the cell being scanned owns, such as a std::vector's.
  void count(std::size_t bytes) { live_bytes_ += bytes; }

private:
  friend class Heap;
  void discover(Cell* cell);

  std::vector<Cell*> unscanned_;
  std::size_t live_bytes_ = 0;
};

} // namespace loopline::js
