// The mark-and-sweep collector.
//
// Allocating never collects. Collections happen only at the interpreter's safepoints, and while native code waits for
// guest code that it has called, every cell older than that call is pinned. So an ordinary C++ function may keep cells
// in its locals without rooting them. Only what outlives such a function needs a Root or a `scan` method: the members
// of a host, and a Task's locals across a `co_await` of a task or a call.
#pragma once

#include "js/heap/cell.hpp"
#include "js/heap/work_meter.hpp"

#include <array>
#include <memory>
#include <new>
#include <utility>

namespace loopline::js {

/// Something outside the heap that holds cells. It is scanned for as long as it exists.
class RootSource {
public:
  RootSource() = default;
  explicit RootSource(Heap& heap);
  RootSource(const RootSource& other) { link_after(other); }
  RootSource& operator=(const RootSource& other);
  virtual ~RootSource() { unlink(); }

  virtual void scan(Marker&) {}

private:
  friend class Heap;
  void link_after(const RootSource& other);
  void unlink();

  mutable RootSource* previous_ = nullptr;
  mutable RootSource* next_ = nullptr;
};

class Heap {
public:
  /// With `collects_eagerly`, each safepoint that follows an allocation collects.
  Heap(std::size_t limit, bool collects_eagerly);
  Heap(const Heap&) = delete;
  Heap& operator=(const Heap&) = delete;
  ~Heap();

  /// Makes a cell followed by `extra` bytes, which with it must stay under `largest_cell`.
  template <typename T, typename... Parameters>
  T* make_with_extra(std::size_t extra, Parameters&&... parameters) {
    const std::size_t size = sizeof(T) + extra;
    T* cell = new (allocate(size)) T(std::forward<Parameters>(parameters)...);
    static_cast<Cell*>(cell)->size_ = static_cast<std::uint16_t>(size);
    adopt(cell);
    return cell;
  }
  static constexpr std::size_t largest_cell = 0xFFFF;

  /// A block for a cell's own use, to be counted in `Cell::scan` and given back in `Cell::release`.
  void* allocate(std::size_t size) {
    bytes_ += size;
    if (size > largest_pooled || !free_blocks_[size_class(size)]) return allocate_slowly(size);
    FreeBlock*& first = free_blocks_[size_class(size)];
    return std::exchange(first, first->next);
  }
  void deallocate(void* block, std::size_t size);
  /// Counts memory that a cell has taken from elsewhere, and the work of filling it.
  void account(std::size_t bytes);

  [[nodiscard]] std::size_t limit() const { return limit_; }
  void set_limit(std::size_t limit) { limit_ = limit; }
  /// What the latest collection found alive.
  [[nodiscard]] std::size_t live_bytes() const { return live_bytes_; }
  /// Whether `bytes` more may be taken before the next collection.
  [[nodiscard]] bool has_room(double bytes) const;
  /// Whether the live cells are past the limit, or so much was taken that no collection can be waited for.
  [[nodiscard]] bool is_exhausted() const;
  void exhaust();

  [[nodiscard]] bool wants_collection() const { return bytes_ > threshold_ || pinned_ < pinned_at_collection_; }
  /// Collects. `forget` is told of a marked heap, so that weak tables can drop their dead.
  void collect(void (*forget)(void*), void* context);
  [[nodiscard]] static bool is_marked(const Cell& cell) { return cell.is_marked_; }

  /// Keeps every cell that exists now, until `unpin` is given the result.
  [[nodiscard]] std::size_t pin() { return std::exchange(pinned_, cells_.size()); }
  void unpin(std::size_t previous);

  WorkMeter meter;

private:
  friend class RootSource;
  struct FreeBlock {
    FreeBlock* next;
  };
  static constexpr std::size_t granule = 8;
  static constexpr std::size_t largest_pooled = 256;
  static constexpr std::size_t size_class(std::size_t size) { return (size + granule - 1) / granule; }

  void* allocate_slowly(std::size_t size);
  void adopt(Cell* cell);
  void destroy(Cell* cell);

  std::array<FreeBlock*, (largest_pooled / granule) + 1> free_blocks_{};
  std::vector<std::unique_ptr<std::byte[]>> pages_;
  std::span<std::byte> unused_;
  std::vector<Cell*> cells_; ///< Oldest first.
  RootSource roots_;         ///< The head of a ring.
  std::size_t pinned_ = 0;
  std::size_t pinned_at_collection_ = 0;
  std::size_t bytes_ = 0;
  std::size_t live_bytes_ = 0;
  std::size_t threshold_;
  std::size_t limit_;
  bool collects_eagerly_;
  bool is_exhausted_ = false;
};

} // namespace loopline::js
