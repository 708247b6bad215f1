// Syntax that a V8 newer than Node 22's accepts and our parser does not. There it must not pass for a SyntaxError.
#pragma once

#include "js/syntax/compile_error.hpp"

#include <string_view>

namespace loopline::host {

/// The name of the newer syntax on which `source` failed with `error`, or nothing.
std::string_view later_syntax_of(std::string_view source, const js::CompileError& error);

} // namespace loopline::host
