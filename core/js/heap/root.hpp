#pragma once

#include "js/heap/heap.hpp"

#include <type_traits>

namespace loopline::js {

/// Keeps a Value, a pointer to a cell or a std::vector<Value> alive. Make one with `VM::root`; it may be copied.
template <typename T>
class Root final : public RootSource {
public:
  /// Holds nothing until another root is assigned to it.
  Root() = default;
  Root(Heap& heap, T content) : RootSource(heap), content_(std::move(content)) {}

  T& operator*() { return content_; }
  const T& operator*() const { return content_; }
  T operator->() const
    requires std::is_pointer_v<T>
  {
    return content_;
  }

  void scan(Marker& marker) override {
    if constexpr (std::is_pointer_v<T>) {
      marker.mark(content_);
    } else if constexpr (std::is_same_v<T, Value>) {
      marker.mark_value(content_);
    } else {
      marker.mark_values(content_);
    }
  }

private:
  T content_{};
};

} // namespace loopline::js
