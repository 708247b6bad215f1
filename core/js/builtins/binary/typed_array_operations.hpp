// What the constructors and the methods of typed arrays share.
#pragma once

#include "js/builtins/binary/typed_array.hpp"
#include "js/builtins/embedded_script.hpp"

namespace loopline::js {

/// %TypedArray% and its prototype.
extern const Builtin typed_array_constructor;
extern const Builtin typed_array_prototype;
/// The methods that take a callback.
extern const EmbeddedScript typed_array_script;

/// A typed array that is within its buffer. https://tc39.es/ecma262/#sec-validatetypedarray
Result<TypedArray*> validate_typed_array(VM& vm, Value value, std::string_view method);

/// https://tc39.es/ecma262/#sec-typedarraycreatefromctor
Result<TypedArray*> typed_array_create(VM& vm, Value constructor, ValueList arguments, std::string_view method);
/// https://tc39.es/ecma262/#typedarray-species-create
Result<TypedArray*> typed_array_species_create(VM& vm, TypedArray& exemplar, ValueList arguments,
                                               std::string_view method);

/// Stores all of `source` from `offset` on in `target`, where it must fit. The two may overlap.
Result<void> copy_elements(VM& vm, const TypedArray& source, const TypedArray& target, std::size_t offset);
/// Stores the first `length` elements of any object from `offset` on.
Result<void> copy_array_like(VM& vm, Object* source, std::uint64_t length, const TypedArray& target,
                             std::uint64_t offset);
/// A new array of `type` with the elements of `source`.
Result<TypedArray*> clone_typed_array(VM& vm, const TypedArray& source, ElementType type, Object* prototype = nullptr);

} // namespace loopline::js
