// What Node prints when an error ends the process.
#pragma once

#include "host/run.hpp"
#include "js/compiler/compiler.hpp"
#include "node/guest.hpp"

#include <optional>
#include <string>

namespace loopline::node {

class Environment;

/// An error in one line, for the trace. It runs no guest code.
std::string summarize_error(VM& vm, Value error);

/// Throws the SyntaxError of a file that does not compile. If it turns out fatal, the run ends pointing at the place.
Thrown throw_syntax_error(Environment& environment, std::string_view name, std::string_view text,
                          const js::CompileError& error);

/// The ending of a run that dies of `error`, if that came from `throw_syntax_error`.
std::optional<host::Ending> syntax_error_ending(Environment& environment, Value error);

/// Writes the source line with its caret, the error, and Node's version to stderr.
Result<void> print_fatal_error(Environment& environment, Value error, const js::SourceLocation& thrown_at);

} // namespace loopline::node
