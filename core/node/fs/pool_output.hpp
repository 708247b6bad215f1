#pragma once

#include "node/environment.hpp"

namespace loopline::node {

/// `fs.write` to stdout or stderr. `callback` is given the number of bytes.
///
/// The pool prints at any time before it calls back. Here it does so at once, or by the system's pick at the last
/// moment.
Result<void> print_on_pool(Environment& environment, trace::Stream stream, std::string_view bytes, Value callback);

} // namespace loopline::node
