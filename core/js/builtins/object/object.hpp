// What other built-ins share with Object.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

/// What `Object.prototype.toString` calls an object that has no Symbol.toStringTag.
std::string_view builtin_tag(Object* object);

/// `Object.prototype.toString`
Result<Value> object_to_string(VM& vm, const Arguments& arguments);

/// `this` as an object, or V8's "Array.prototype.push called on null or undefined" for `owner` and `method`.
Result<Object*> this_object(VM& vm, const Arguments& arguments, std::string_view owner, std::string_view method);

/// An object, or a null pointer for null. Anything else throws.
Result<Object*> to_prototype(VM& vm, Value value);

/// Sets the prototype, or throws the reason why it cannot be set.
Result<void> set_prototype_or_throw(VM& vm, Object* object, Object* prototype);

/// An array of the keys as strings and symbols.
Result<Value> create_key_array(VM& vm, std::span<const PropertyKey> keys);

/// Gives `add` the key and value of each pair that `iterable` yields, as the arguments of a call on `target`.
/// https://tc39.es/ecma262/#sec-add-entries-from-iterable
Result<Value> add_entries_from_iterable(VM& vm, Object* target, Value iterable, Value add);

} // namespace loopline::js
