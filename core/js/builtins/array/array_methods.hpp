// The methods of Array.prototype that are written in C++, and the parts of them that typed arrays share.
// https://tc39.es/ecma262/#sec-properties-of-the-array-prototype-object
#pragma once

#include "js/builtins/array/array_like.hpp"
#include "js/builtins/embedded_script.hpp"

namespace loopline::js {

// Those that change the array: array_mutation.cpp.
Result<Value> array_push(VM& vm, const Arguments& arguments);
Result<Value> array_pop(VM& vm, const Arguments& arguments);
Result<Value> array_shift(VM& vm, const Arguments& arguments);
Result<Value> array_unshift(VM& vm, const Arguments& arguments);
Result<Value> array_splice(VM& vm, const Arguments& arguments);
Result<Value> array_reverse(VM& vm, const Arguments& arguments);
Result<Value> array_fill(VM& vm, const Arguments& arguments);
Result<Value> array_copy_within(VM& vm, const Arguments& arguments);

// Those that make a new one: array_copying.cpp.
Result<Value> array_concat(VM& vm, const Arguments& arguments);
Result<Value> array_slice(VM& vm, const Arguments& arguments);
Result<Value> array_flat(VM& vm, const Arguments& arguments);
Result<Value> array_to_reversed(VM& vm, const Arguments& arguments);
Result<Value> array_to_spliced(VM& vm, const Arguments& arguments);
Result<Value> array_with(VM& vm, const Arguments& arguments);

/// Defines `element` at `next` of `target`, or its own elements if it is an array and `depth` is above 0. Gives the
/// index after them. https://tc39.es/ecma262/#sec-flattenintoarray
Result<std::uint64_t> flatten_into_array(VM& vm, Object* target, std::uint64_t next, Value element, double depth);

/// The elements that the arguments of `splice` and `toSpliced` replace.
struct SpliceRange {
  static Result<SpliceRange> of(VM& vm, const Arguments& arguments, std::uint64_t length);
  std::uint64_t start = 0;
  std::uint64_t count = 0;
};

// Those that only read, given the receiver: array_reading.cpp.
using ArrayReader = Result<Value> (*)(VM& vm, const ArrayLike& array, const Arguments& arguments);
Result<Value> read_at(VM& vm, const ArrayLike& array, const Arguments& arguments);
Result<Value> read_includes(VM& vm, const ArrayLike& array, const Arguments& arguments);
Result<Value> read_index_of(VM& vm, const ArrayLike& array, const Arguments& arguments);
Result<Value> read_last_index_of(VM& vm, const ArrayLike& array, const Arguments& arguments);
Result<Value> read_join(VM& vm, const ArrayLike& array, const Arguments& arguments);
Result<Value> read_to_locale_string(VM& vm, const ArrayLike& array, const Arguments& arguments);

/// `Array.prototype.toString`, which is that of typed arrays too.
extern const Builtin array_to_string_function;

/// `sort` and `toSorted`.
extern const EmbeddedScript array_sort_script;
/// The loops behind `find`, `some`, `reduce` and their kin, for other scripts.
extern const EmbeddedScript array_traversal_script;

} // namespace loopline::js
