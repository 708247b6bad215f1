// Bytes as the bindings pass them to and from guest libraries.
#pragma once

#include "js/builtins/binary/array_buffer.hpp"

#include <string_view>

namespace loopline::host {

/// The content of a buffer or a view, valid until guest code runs. Empty for any other value.
std::string_view byte_view(js::Value value);

/// A new ArrayBuffer with a copy of `bytes`.
js::Result<js::Value> make_buffer(js::VM& vm, std::string_view bytes);

} // namespace loopline::host
