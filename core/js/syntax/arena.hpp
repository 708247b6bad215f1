#pragma once

#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>
#include <vector>

namespace loopline::js::syntax {

/// Memory for one parse, freed all at once. No destructor runs, so a deep tree is dropped without recursion.
class Arena {
public:
  /// A new value-initialized `T`.
  template <typename T>
  T* make() {
    static_assert(std::is_trivially_destructible_v<T>);
    return new (allocate(sizeof(T))) T{};
  }

  /// Room for `count` values, which the caller fills.
  template <typename T>
  std::span<T> make_array(size_t count) {
    static_assert(std::is_trivial_v<T>);
    return {static_cast<T*>(allocate(sizeof(T) * count)), count};
  }

private:
  void* allocate(size_t size);

  std::vector<std::unique_ptr<std::byte[]>> blocks_;
  std::span<std::byte> free_;
};

} // namespace loopline::js::syntax
