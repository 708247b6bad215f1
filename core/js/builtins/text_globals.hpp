// The globals that deal in text and numbers. Each is defined beside its functions.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

extern const Builtin string_constructor;
extern const Builtin number_constructor;
extern const Builtin bigint_constructor;
extern const Builtin regexp_constructor;
extern const Builtin date_constructor;
extern const Builtin math_object;
extern const Builtin json_object;

/// These two are also members of `Number`.
extern const Builtin parse_int_function;
extern const Builtin parse_float_function;

// https://tc39.es/ecma262/#sec-function-properties-of-the-global-object
Result<Value> global_is_nan(VM& vm, const Arguments& arguments);
Result<Value> global_is_finite(VM& vm, const Arguments& arguments);
Result<Value> global_encode_uri(VM& vm, const Arguments& arguments);
Result<Value> global_encode_uri_component(VM& vm, const Arguments& arguments);
Result<Value> global_decode_uri(VM& vm, const Arguments& arguments);
Result<Value> global_decode_uri_component(VM& vm, const Arguments& arguments);
Result<Value> global_escape(VM& vm, const Arguments& arguments);
Result<Value> global_unescape(VM& vm, const Arguments& arguments);

} // namespace loopline::js
