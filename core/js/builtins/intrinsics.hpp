// The built-in objects that the VM itself refers to. Each is defined beside its functions.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

extern const Builtin global_object;

extern const Builtin object_prototype;
extern const Builtin function_prototype;
extern const Builtin array_prototype;
extern const Builtin boolean_prototype;
extern const Builtin number_prototype;
extern const Builtin string_prototype;
extern const Builtin symbol_prototype;
extern const Builtin bigint_prototype;
extern const Builtin iterator_prototype;

extern const Builtin function_constructor;
extern const Builtin eval_function;
/// %Array.prototype.values%, which is also the iterator of an arguments object.
extern const Builtin array_values_function;
/// https://tc39.es/ecma262/#sec-%throwtypeerror%
extern const Builtin throw_type_error_function;

extern const Builtin promise_constructor;
extern const Builtin promise_prototype;
extern const Builtin generator_function_prototype;
extern const Builtin generator_prototype;
extern const Builtin async_function_prototype;
extern const Builtin async_generator_function_prototype;
extern const Builtin async_generator_prototype;
extern const Builtin async_iterator_prototype;

/// The value of a regular-expression literal. https://tc39.es/ecma262/#sec-regexpcreate
Result<Value> regexp_create(VM& vm, String* pattern, String* flags);

/// https://tc39.es/ecma262/#sec-isarray
Result<bool> is_array(VM& vm, Value value);

/// The target of an object of ObjectKind::BoundFunction.
Object* bound_target(Object* function);

/// The getter of Symbol.species, and the method by which an iterator is iterable.
Result<Value> return_this(VM& vm, const Arguments& arguments);

/// Makes a function from text, for `Function` and its kin. `prefix` is "function", "async function*" and so on.
Result<Value> create_dynamic_function(VM& vm, const Arguments& arguments, std::u16string_view prefix,
                                      const Builtin& prototype);

} // namespace loopline::js
