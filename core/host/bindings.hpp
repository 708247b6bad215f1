// The native functions that guest libraries reach with `binding(name)`, on every runtime.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::host {

extern const js::Builtin console_binding;
extern const js::Builtin encoding_binding;
extern const js::Builtin inspect_binding;

/// The binding of that name, or null.
const js::Builtin* shared_binding(std::string_view name);

} // namespace loopline::host
