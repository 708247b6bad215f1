// Errors, as the VM and the runtimes make them. Their constructors and `stack` are in js/builtins/error.
#pragma once

#include "js/bytecode/opcodes.hpp"
#include "js/vm/object.hpp"

namespace loopline::js {

/// A new error, of ObjectKind::Error, with the current stack trace. It never fails, even on a full stack.
Object* make_error(VM& vm, ErrorKind kind, std::string_view message);

/// The AggregateError of `Promise.any`.
Object* make_aggregate_error(VM& vm, Value errors, std::string_view message);

} // namespace loopline::js
