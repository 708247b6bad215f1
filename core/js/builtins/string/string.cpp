// https://tc39.es/ecma262/#sec-string-objects
#include "js/builtins/string/string.hpp"

#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/receiver.hpp"
#include "js/builtins/symbol/symbol.hpp"
#include "js/vm/wrapper.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

Result<Value> construct_string(VM& vm, const Arguments& arguments) {
  if (arguments[0].is_symbol() && !arguments.new_target()) {
    return symbol_descriptive_string(vm, *arguments[0].as_symbol());
  }
  String* string = arguments.size() == 0 ? vm.string(u"") : TRY(to_string(vm, arguments[0]));
  return wrap_if_constructed(vm, arguments, string, string_prototype);
}

Result<Value> string_value_of(VM& vm, const Arguments& arguments) {
  return this_primitive(vm, arguments, &Value::is_string, "String");
}

constexpr Member constructor_members[] = {
    prototype_link(string_prototype),
    method("fromCharCode", 1, string_from_char_code),
    method("fromCodePoint", 1, string_from_code_point),
    method("raw", 1, string_raw),
};

constinit const Builtin trim_start_function = shared_function("trimStart", 0, string_trim_start);
constinit const Builtin trim_end_function = shared_function("trimEnd", 0, string_trim_end);

constexpr Member prototype_members[] = {
    link("constructor", string_constructor),
    computed("anchor", make_html_method, "a name", 1),
    method("at", 1, string_at),
    computed("big", make_html_method, "big"),
    computed("blink", make_html_method, "blink"),
    computed("bold", make_html_method, "b"),
    method("charAt", 1, string_char_at),
    method("charCodeAt", 1, string_char_code_at),
    method("codePointAt", 1, string_code_point_at),
    method("concat", 1, string_concat),
    method("endsWith", 1, string_ends_with),
    computed("fontcolor", make_html_method, "font color", 1),
    computed("fontsize", make_html_method, "font size", 1),
    computed("fixed", make_html_method, "tt"),
    method("includes", 1, string_includes),
    method("indexOf", 1, string_index_of_method),
    method("isWellFormed", 0, string_is_well_formed),
    computed("italics", make_html_method, "i"),
    method("lastIndexOf", 1, string_last_index_of),
    computed("link", make_html_method, "a href", 1),
    method("localeCompare", 1, string_locale_compare),
    method("match", 1, string_match),
    method("matchAll", 1, string_match_all),
    method("normalize", 0, string_normalize),
    method("padEnd", 1, string_pad_end),
    method("padStart", 1, string_pad_start),
    method("repeat", 1, string_repeat),
    method("replace", 2, string_replace),
    method("replaceAll", 2, string_replace_all),
    method("search", 1, string_search),
    method("slice", 2, string_slice),
    computed("small", make_html_method, "small"),
    method("split", 2, string_split),
    computed("strike", make_html_method, "strike"),
    computed("sub", make_html_method, "sub"),
    method("substr", 2, string_substr),
    method("substring", 2, string_substring),
    computed("sup", make_html_method, "sup"),
    method("startsWith", 1, string_starts_with),
    method("toString", 0, string_value_of),
    method("toWellFormed", 0, string_to_well_formed),
    method("trim", 0, string_trim),
    link("trimStart", trim_start_function),
    link("trimLeft", trim_start_function),
    link("trimEnd", trim_end_function),
    link("trimRight", trim_end_function),
    method("toLocaleLowerCase", 0, string_to_locale_lower_case),
    method("toLocaleUpperCase", 0, string_to_locale_upper_case),
    method("toLowerCase", 0, string_to_lower_case),
    method("toUpperCase", 0, string_to_upper_case),
    method("valueOf", 0, string_value_of),
    method("@@iterator", 0, string_iterator),
};

Object* create_prototype(VM& vm, Object* prototype) {
  return vm.make<Wrapper>(vm, prototype, vm.string(u""));
}

} // namespace

Result<Value> coercible_this(VM& vm, const Arguments& arguments) {
  if (!arguments.this_value().is_nullish()) return arguments.this_value();
  return vm.type_error(method_name(arguments, "String") + " called on null or undefined");
}

Result<String*> this_string(VM& vm, const Arguments& arguments) {
  if (arguments.this_value().is_string()) return arguments.this_value().as_string();
  return to_string(vm, TRY(coercible_this(vm, arguments)));
}

Result<std::size_t> to_position(VM& vm, Value value, std::size_t length, std::size_t if_undefined) {
  if (value.is_undefined()) return if_undefined;
  return static_cast<std::size_t>(std::clamp(TRY(to_integer_or_infinity(vm, value)), 0.0, static_cast<double>(length)));
}

constinit const Builtin string_constructor = constructor("String", 1, construct_string, constructor_members);

constinit const Builtin string_prototype = {
    .prototype = &object_prototype, .members = prototype_members, .create = create_prototype};

} // namespace loopline::js
