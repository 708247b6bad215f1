// The native functions that guest libraries reach with `binding(name)`, on every runtime.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::host {

extern const js::Builtin console_binding;

/// The binding of that name, or null.
const js::Builtin* shared_binding(std::string_view name);

} // namespace loopline::host
