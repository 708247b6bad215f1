// https://tc39.es/ecma262/#sec-global-object
#include "js/builtins/binary/typed_array.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/vm/vm.hpp"

namespace loopline::js {
namespace {

Result<Value> make_undefined(VM&, const Member&) {
  return Value::undefined();
}

Result<Value> make_global_this(VM& vm, const Member&) {
  return vm.global();
}

Result<Value> refuse_global(VM& vm, const Member& member) {
  return vm.refuse(member.name);
}

// In V8's order.
constexpr Member global_members[] = {
    link("Object", object_constructor),
    link("Function", function_constructor),
    link("Array", array_constructor),
    link("Number", number_constructor),
    link("parseFloat", parse_float_function),
    link("parseInt", parse_int_function),
    constant("Infinity", std::numeric_limits<double>::infinity()),
    constant("NaN", std::numeric_limits<double>::quiet_NaN()),
    computed("undefined", make_undefined).with(attribute::none),
    link("Boolean", boolean_constructor),
    link("String", string_constructor),
    link("Symbol", symbol_constructor),
    link("Date", date_constructor),
    link("Promise", promise_constructor),
    link("RegExp", regexp_constructor),
    link("Error", error_constructor),
    link("AggregateError", aggregate_error_constructor),
    link("EvalError", eval_error_constructor),
    link("RangeError", range_error_constructor),
    link("ReferenceError", reference_error_constructor),
    link("SyntaxError", syntax_error_constructor),
    link("TypeError", type_error_constructor),
    link("URIError", uri_error_constructor),
    computed("globalThis", make_global_this),
    link("JSON", json_object),
    link("Math", math_object),
    link("Intl", intl_object),
    link("ArrayBuffer", array_buffer_constructor),
    link("Atomics", atomics_object),
// clang-format off
#define LOOPLINE_LINK(name, size) link(#name "Array", typed_array_constructors[static_cast<int>(ElementType::name)]),
    LOOPLINE_ELEMENT_TYPES(LOOPLINE_LINK)
#undef LOOPLINE_LINK
    // clang-format on
    link("DataView", data_view_constructor),
    link("Map", map_constructor),
    link("BigInt", bigint_constructor),
    link("Set", set_constructor),
    link("WeakMap", weak_map_constructor),
    link("WeakSet", weak_set_constructor),
    link("Proxy", proxy_constructor),
    link("Reflect", reflect_object),
    link("FinalizationRegistry", finalization_registry_constructor),
    link("WeakRef", weak_ref_constructor),
    method("decodeURI", 1, global_decode_uri),
    method("decodeURIComponent", 1, global_decode_uri_component),
    method("encodeURI", 1, global_encode_uri),
    method("encodeURIComponent", 1, global_encode_uri_component),
    method("escape", 1, global_escape),
    method("unescape", 1, global_unescape),
    link("eval", eval_function),
    method("isFinite", 1, global_is_finite),
    method("isNaN", 1, global_is_nan),
    link("Iterator", iterator_constructor),
    link("SharedArrayBuffer", shared_array_buffer_constructor),
    computed("WebAssembly", refuse_global),
};

} // namespace

constinit const Builtin global_object = {.prototype = &object_prototype, .members = global_members};

} // namespace loopline::js
