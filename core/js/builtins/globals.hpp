// The constructors, namespaces and functions that the global object links to. Each is defined beside its functions.
#pragma once

#include "js/vm/builtin.hpp"

namespace loopline::js {

extern const Builtin object_constructor;
extern const Builtin array_constructor;
extern const Builtin boolean_constructor;
extern const Builtin symbol_constructor;
extern const Builtin iterator_constructor;

extern const Builtin error_constructor;
extern const Builtin aggregate_error_constructor;
extern const Builtin eval_error_constructor;
extern const Builtin range_error_constructor;
extern const Builtin reference_error_constructor;
extern const Builtin syntax_error_constructor;
extern const Builtin type_error_constructor;
extern const Builtin uri_error_constructor;

extern const Builtin map_constructor;
extern const Builtin set_constructor;
extern const Builtin weak_map_constructor;
extern const Builtin weak_set_constructor;
extern const Builtin weak_ref_constructor;
extern const Builtin finalization_registry_constructor;

extern const Builtin proxy_constructor;
extern const Builtin reflect_object;

extern const Builtin array_buffer_constructor;
extern const Builtin shared_array_buffer_constructor;
extern const Builtin data_view_constructor;
extern const Builtin atomics_object;

extern const Builtin string_constructor;
extern const Builtin number_constructor;
extern const Builtin bigint_constructor;
extern const Builtin regexp_constructor;
extern const Builtin date_constructor;
extern const Builtin math_object;
extern const Builtin json_object;
extern const Builtin intl_object;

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
