#pragma once

#include "js/bytecode/code.hpp"

#include <cstdint>
#include <string>

namespace loopline::js {

/// How deep brackets, blocks and operators may nest. It bounds the native stack of the parser and the compiler.
inline constexpr std::uint32_t max_syntax_nesting = 1000;

/// How much nesting may multiply the work of compiling: the most code units read again as arrow parameters, and the
/// most captures and `with` tests in one unit. It bounds the memory that a small source can ask for.
inline constexpr std::uint32_t max_syntax_expansion = 2'000'000;

/// Why a source text did not compile.
struct CompileError {
  enum class Kind : std::uint8_t {
    Syntax,  ///< Not JavaScript.
    TooDeep, ///< Past `max_syntax_nesting` or `max_syntax_expansion`.
  };
  Kind kind = Kind::Syntax;
  std::string message; ///< V8's wording, without "SyntaxError: ".
  Span span;
};

} // namespace loopline::js
