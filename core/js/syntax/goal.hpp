#pragma once

#include <cstdint>

namespace loopline::js {

/// How a source text is read.
enum class Goal : std::uint8_t {
  Script,
  Module,
  Eval,         ///< Direct if it is given the scope of its call, otherwise indirect.
  FunctionBody, ///< The body of a function with given parameters, as CommonJS runs a file.
};

} // namespace loopline::js
