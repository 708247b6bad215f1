// Reaching guest values and libraries from C++.
#pragma once

#include "js/vm/operations.hpp"
#include "js/vm/task.hpp"

#include <string_view>

namespace loopline::node {

using js::Arguments;
using js::Object;
using js::Result;
using js::Task;
using js::Thrown;
using js::Value;
using js::VM;

/// The export `name` of a guest library.
Result<Value> library_export(VM& vm, std::string_view library, std::string_view name);

/// Calls a function that a guest library exports. It must not run the program's callbacks.
Result<Value> call_library(VM& vm, std::string_view library, std::string_view name, js::ValueList arguments = {});

/// Throws Node's ERR_INVALID_ARG_TYPE unless `value` is a function.
Result<void> validate_callback(VM& vm, Value value);

/// Throws an error of Node's own, whose code also shows in its stack.
Thrown throw_coded(VM& vm, std::string_view code, std::string_view message);

/// `process.emitWarning(message, type)`
Result<void> emit_warning(VM& vm, std::string_view message, std::string_view type);

/// Adds a property as an assignment would, with no checks.
void put(VM& vm, Object* object, std::string_view name, Value value);

/// `Symbol.for(name)`, as a key.
js::PropertyKey registered_key(VM& vm, std::string_view name);

/// A member that is listed by `Object.keys`, as most of Node's are.
constexpr js::Member listed(const js::Member& member) {
  return member.with(member.attributes | js::attribute::enumerable);
}

} // namespace loopline::node
