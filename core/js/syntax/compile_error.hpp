#pragma once

#include "js/bytecode/code.hpp"

#include <cstdint>
#include <string>

namespace loopline::js {

/// How deep brackets, blocks and operators may nest. It bounds the native stack of the parser and the compiler.
inline constexpr std::uint32_t max_syntax_nesting = 1000;

/// Why a source text did not compile.
struct CompileError {
  enum class Kind : std::uint8_t {
    Syntax,  ///< Not JavaScript.
    TooDeep, ///< Nested past `max_syntax_nesting`.
  };
  Kind kind = Kind::Syntax;
  std::string message; ///< V8's wording, without "SyntaxError: ".
  Span span;
};

} // namespace loopline::js
