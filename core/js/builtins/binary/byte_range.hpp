// Working on many bytes at once.
#pragma once

#include "js/vm/vm.hpp"

#include <algorithm>

namespace loopline::js {

/// As much of [start, start + count) as lies within `bytes`, which guest code may have shrunk.
inline std::span<std::uint8_t> clamped(std::span<std::uint8_t> bytes, std::uint64_t start, std::uint64_t count) {
  if (start >= bytes.size()) return {};
  const std::uint64_t available = std::min<std::uint64_t>(count, bytes.size() - start);
  return bytes.subspan(static_cast<std::size_t>(start), static_cast<std::size_t>(available));
}

/// Counts the work of copying so many bytes.
inline Result<void> charge_bytes(VM& vm, std::size_t count) {
  return vm.charge(static_cast<std::int64_t>(count / 32));
}

} // namespace loopline::js
