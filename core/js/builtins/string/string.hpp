// The parts of String.prototype, which string.cpp gathers.
// https://tc39.es/ecma262/#sec-properties-of-the-string-prototype-object
#pragma once

#include "js/vm/operations.hpp"

namespace loopline::js {

/// `this`, or V8's TypeError if it is null or undefined.
Result<Value> coercible_this(VM& vm, const Arguments& arguments);
/// `this` as a string.
Result<String*> this_string(VM& vm, const Arguments& arguments);

/// The units from `start` up to `end`, which are within the string or in the wrong order.
String* substring(VM& vm, String* string, std::size_t start, std::size_t end);
/// Where `sought` first occurs at or after `from`, or npos. https://tc39.es/ecma262/#sec-stringindexof
Result<std::size_t> string_index_of(VM& vm, std::u16string_view text, std::u16string_view sought, std::size_t from);
/// A position argument, within [0, length].
Result<std::size_t> to_position(VM& vm, Value value, std::size_t length, std::size_t if_undefined = 0);
/// The most pieces that a `split` may give.
Result<std::uint32_t> to_split_limit(VM& vm, Value value);

// slicing.cpp
Result<Value> string_at(VM& vm, const Arguments& arguments);
Result<Value> string_char_at(VM& vm, const Arguments& arguments);
Result<Value> string_char_code_at(VM& vm, const Arguments& arguments);
Result<Value> string_code_point_at(VM& vm, const Arguments& arguments);
Result<Value> string_slice(VM& vm, const Arguments& arguments);
Result<Value> string_substr(VM& vm, const Arguments& arguments);
Result<Value> string_substring(VM& vm, const Arguments& arguments);
Result<Value> string_trim(VM& vm, const Arguments& arguments);
Result<Value> string_trim_start(VM& vm, const Arguments& arguments);
Result<Value> string_trim_end(VM& vm, const Arguments& arguments);
Result<Value> string_iterator(VM& vm, const Arguments& arguments);

// searching.cpp
Result<Value> string_includes(VM& vm, const Arguments& arguments);
Result<Value> string_starts_with(VM& vm, const Arguments& arguments);
Result<Value> string_ends_with(VM& vm, const Arguments& arguments);
Result<Value> string_index_of_method(VM& vm, const Arguments& arguments);
Result<Value> string_last_index_of(VM& vm, const Arguments& arguments);
Result<Value> string_match(VM& vm, const Arguments& arguments);
Result<Value> string_match_all(VM& vm, const Arguments& arguments);
Result<Value> string_search(VM& vm, const Arguments& arguments);
Result<Value> string_replace(VM& vm, const Arguments& arguments);
Result<Value> string_replace_all(VM& vm, const Arguments& arguments);
Result<Value> string_split(VM& vm, const Arguments& arguments);

// joining.cpp
Result<Value> string_concat(VM& vm, const Arguments& arguments);
Result<Value> string_pad_start(VM& vm, const Arguments& arguments);
Result<Value> string_pad_end(VM& vm, const Arguments& arguments);
Result<Value> string_repeat(VM& vm, const Arguments& arguments);
Result<Value> string_raw(VM& vm, const Arguments& arguments);
Result<Value> string_from_char_code(VM& vm, const Arguments& arguments);
Result<Value> string_from_code_point(VM& vm, const Arguments& arguments);
/// Makes a method such as `bold`, for a member whose data is the tag and any attribute, as in "a href".
Result<Value> make_html_method(VM& vm, const Member& member);

// unicode.cpp
Result<Value> string_to_lower_case(VM& vm, const Arguments& arguments);
Result<Value> string_to_upper_case(VM& vm, const Arguments& arguments);
Result<Value> string_to_locale_lower_case(VM& vm, const Arguments& arguments);
Result<Value> string_to_locale_upper_case(VM& vm, const Arguments& arguments);
Result<Value> string_is_well_formed(VM& vm, const Arguments& arguments);
Result<Value> string_to_well_formed(VM& vm, const Arguments& arguments);
Result<Value> string_normalize(VM& vm, const Arguments& arguments);
Result<Value> string_locale_compare(VM& vm, const Arguments& arguments);

} // namespace loopline::js
