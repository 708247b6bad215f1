#include "js/heap/heap.hpp"

#include <algorithm>
#include <cstring>

namespace loopline::js {
namespace {

constexpr std::size_t page_size = std::size_t{32} << 10U;
constexpr std::size_t first_threshold = std::size_t{2} << 20U;
constexpr std::size_t bytes_per_work = 32;
constexpr int poison = 0xFB;

// AddressSanitizer can only see a use of a dead cell if each block is an allocation of its own.
#if defined(__SANITIZE_ADDRESS__)
constexpr bool pools_blocks = false;
#elif defined(__has_feature)
constexpr bool pools_blocks = !__has_feature(address_sanitizer);
#else
constexpr bool pools_blocks = true;
#endif

} // namespace

void Marker::discover(Cell* cell) {
  cell->is_marked_ = true;
  unscanned_.push_back(cell);
}

void Marker::mark_values(std::span<const Value> values) {
  for (const Value value : values)
    mark_value(value);
}

RootSource::RootSource(Heap& heap) {
  link_after(heap.roots_);
}

RootSource& RootSource::operator=(const RootSource& other) {
  if (this == &other) return *this;
  unlink();
  link_after(other);
  return *this;
}

void RootSource::link_after(const RootSource& other) {
  if (!other.next_) return;
  next_ = other.next_;
  previous_ = next_->previous_;
  previous_->next_ = this;
  next_->previous_ = this;
}

void RootSource::unlink() {
  if (!next_) return;
  previous_->next_ = next_;
  next_->previous_ = previous_;
  previous_ = next_ = nullptr;
}

Heap::Heap(std::size_t limit, bool collects_eagerly)
    : threshold_(collects_eagerly ? 0 : first_threshold), limit_(limit), collects_eagerly_(collects_eagerly) {
  roots_.previous_ = roots_.next_ = &roots_;
}

Heap::~Heap() {
  for (Cell* cell : cells_)
    destroy(cell);
  while (roots_.next_ != &roots_)
    roots_.next_->unlink();
}

void* Heap::allocate_slowly(std::size_t size) {
  if (!pools_blocks || size > largest_pooled) return ::operator new(size);
  const std::size_t rounded = size_class(size) * granule;
  if (unused_.size() < rounded) {
    pages_.push_back(std::make_unique_for_overwrite<std::byte[]>(page_size));
    unused_ = {pages_.back().get(), page_size};
  }
  void* block = unused_.data();
  unused_ = unused_.subspan(rounded);
  return block;
}

void Heap::deallocate(void* block, std::size_t size) {
  bytes_ -= std::min(size, bytes_);
  // Without AddressSanitizer, this is what makes a use of a dead cell go visibly wrong.
  if (collects_eagerly_) [[unlikely]]
    std::memset(block, poison, size);
  if (!pools_blocks || size > largest_pooled) return ::operator delete(block);
  FreeBlock*& first = free_blocks_[size_class(size)];
  first = new (block) FreeBlock{first};
}

void Heap::account(std::size_t bytes) {
  bytes_ += bytes;
  meter.charge(static_cast<std::int64_t>(bytes / bytes_per_work));
}

void Heap::adopt(Cell* cell) {
  cells_.push_back(cell);
}

void Heap::destroy(Cell* cell) {
  const std::size_t size = cell->size_;
  cell->release(*this);
  cell->~Cell();
  deallocate(cell, size);
}

// Garbage counts until the next collection, so the bytes taken may reach twice the limit on what is alive.
bool Heap::has_room(double bytes) const {
  const auto limit = static_cast<double>(limit_);
  return bytes <= limit && static_cast<double>(bytes_) + bytes <= 2.25 * limit;
}

bool Heap::is_exhausted() const {
  return is_exhausted_ || !has_room(0);
}

void Heap::exhaust() {
  is_exhausted_ = true;
  meter.refuel(0);
}

void Heap::unpin(std::size_t previous) {
  pinned_ = previous;
  // The last collection had to spare pinned garbage, which can go now.
  if (pinned_ < pinned_at_collection_) meter.refuel(0);
}

void Heap::collect(void (*forget)(void*), void* context) {
  const std::size_t bytes_before = bytes_;
  Marker marker;
  for (RootSource* root = roots_.next_; root != &roots_; root = root->next_)
    root->scan(marker);
  for (std::size_t i = 0; i < pinned_; ++i)
    marker.mark(cells_[i]);
  while (!marker.unscanned_.empty()) {
    Cell* cell = marker.unscanned_.back();
    marker.unscanned_.pop_back();
    marker.count(cell->size_);
    cell->scan(marker);
  }
  forget(context);

  std::erase_if(cells_, [this](Cell* cell) {
    if (std::exchange(cell->is_marked_, false)) return false;
    destroy(cell);
    return true;
  });

  // A program that keeps most of what it makes is building something, and marking that again soon would find little.
  const std::size_t growth = marker.live_bytes_ > bytes_before / 4 * 3 ? 4 : 2;
  bytes_ = live_bytes_ = marker.live_bytes_;
  pinned_at_collection_ = pinned_;
  if (bytes_ > (pinned_ == 0 ? limit_ : limit_ + (limit_ / 2))) is_exhausted_ = true;
  const std::size_t near_limit = std::max(limit_, bytes_) + (limit_ / 8);
  threshold_ = collects_eagerly_ ? bytes_ : std::min(std::max(first_threshold, bytes_ * growth), near_limit);
}

} // namespace loopline::js
