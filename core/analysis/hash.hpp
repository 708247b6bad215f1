#pragma once

#include <cstdint>

namespace loopline::analysis {

using Hash = std::uint64_t;

/// The hash of `first` followed by `second`.
constexpr Hash combine(Hash first, Hash second) {
  Hash hash = (first * 0x9E37'79B9'7F4A'7C15) + second + 1;
  hash = (hash ^ (hash >> 31U)) * 0xBF58'476D'1CE4'E5B9;
  return hash ^ (hash >> 29U);
}

} // namespace loopline::analysis
