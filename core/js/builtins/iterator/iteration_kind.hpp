#pragma once

#include <cstdint>

namespace loopline::js {

/// What an iterator of an array or a collection yields.
enum class IterationKind : std::uint8_t { Keys, Values, Entries };

} // namespace loopline::js
