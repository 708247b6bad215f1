// An error's `stack`. Capturing only copies the frames; the text is made when it is first read, as in Node 22.
#pragma once

#include "js/vm/vm.hpp"

namespace loopline::js {

/// Gives `object` a `stack` of the current frames, less those down to the innermost call of `skipped`, if any.
void install_stack(VM& vm, Object* object, const Closure* skipped = nullptr);

/// Where an error was made, as its `stack` had it at first. Its unit is null if no frame of the program was captured.
SourceLocation error_location(VM& vm, Object* error);

/// `Error.captureStackTrace`
Result<Value> capture_stack_trace(VM& vm, const Arguments& arguments);

/// The `Error.prepareStackTrace` that Node starts with.
Result<Value> default_prepare_stack_trace(VM& vm, const Arguments& arguments);

/// "name: message", as `Error.prototype.toString` gives it.
Result<String*> error_to_string(VM& vm, Value error);

} // namespace loopline::js
