// Checking the `this` of a built-in method, with V8's errors.
#pragma once

#include "js/vm/operations.hpp"

namespace loopline::js {

/// The full name of the native method or getter being called, such as "get Map.prototype.size" for the `owner` "Map".
std::string method_name(const Arguments& arguments, std::string_view owner);

/// `this` if it is an object of that kind, and otherwise V8's TypeError for a method of the class `owner`.
Result<Object*> this_of_kind(VM& vm, const Arguments& arguments, ObjectKind kind, std::string_view owner);

/// `this`, unwrapped, if it is a primitive that passes `is_type`, and otherwise V8's TypeError.
Result<Value> this_primitive(VM& vm, const Arguments& arguments, bool (Value::*is_type)() const,
                             std::string_view owner);

/// What the constructor of a primitive returns: the primitive, or with `new` a wrapper of it.
Result<Value> wrap_if_constructed(VM& vm, const Arguments& arguments, Value primitive, const Builtin& prototype);

} // namespace loopline::js
