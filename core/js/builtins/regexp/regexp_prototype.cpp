// https://tc39.es/ecma262/#sec-properties-of-the-regexp-prototype-object
#include "js/builtins/globals.hpp"
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/regexp/regexp_realm.hpp"
#include "js/builtins/string/string_builder.hpp"
#include "js/unicode/identifier.hpp"

namespace loopline::js {
namespace {

using regexp::Flag;

constexpr std::string_view exec_name = "RegExp.prototype.exec";

Result<Object*> builtin_exec(VM& vm, RegExp* regexp, String* subject) {
  if (!TRY(regexp->advance(vm, subject))) return nullptr;
  return RegExpRealm::of(vm).last_match.to_array(vm);
}

Result<Value> exec(VM& vm, const Arguments& arguments) {
  RegExp* regexp = TRY(this_as<RegExp>(vm, arguments, exec_name));
  return Value::object_or_null(TRY(builtin_exec(vm, regexp, TRY(to_string(vm, arguments[0])))));
}

Result<Value> test(VM& vm, const Arguments& arguments) {
  Object* object = TRY(this_pattern(vm, arguments, "test"));
  String* subject = TRY(to_string(vm, arguments[0]));
  const RegExpRealm& realm = RegExpRealm::of(vm);
  if (RegExp* regexp = realm.as_plain(object); regexp && is_native(regexp->prototype()->peek(realm.exec_key), exec)) {
    return Value::boolean(TRY(regexp->advance(vm, subject)));
  }
  return Value::boolean(TRY(regexp_exec(vm, object, subject)) != nullptr);
}

/// `this` of a getter. Null for RegExp.prototype itself, on which getters do not throw.
Result<RegExp*> getter_receiver(VM& vm, const Arguments& arguments, std::string_view property) {
  RegExp* regexp = arguments.this_value().as<RegExp>();
  if (regexp || arguments.this_value() == vm.intrinsic(regexp_prototype)) return regexp;
  return vm.type_error("RegExp.prototype." + std::string(property) + " getter called on non-RegExp object");
}

template <Flag flag>
Result<Value> get_flag(VM& vm, const Arguments& arguments) {
  const RegExp* regexp = TRY(getter_receiver(vm, arguments, regexp::flag_names[std::to_underlying(flag)].property));
  return regexp ? Value::boolean(regexp->has(flag)) : Value::undefined();
}

Result<Value> get_all_flags(VM& vm, const Arguments& arguments) {
  const Value receiver = arguments.this_value();
  if (!receiver.is_object()) {
    return vm.type_error("RegExp.prototype.flags getter called on non-object " + describe(vm, receiver));
  }
  std::u16string letters;
  for (const auto& [letter, property] : regexp::flag_names) {
    if (to_boolean(TRY(get(vm, receiver, property)))) letters.push_back(letter);
  }
  return vm.string(letters);
}

std::u16string_view escaped_line_terminator(char16_t terminator) {
  if (terminator == '\n') return u"n";
  if (terminator == '\r') return u"r";
  return terminator == 0x2028 ? u"u2028" : u"u2029";
}

/// Text that reads back as the same literal. https://tc39.es/ecma262/#sec-escaperegexppattern
Result<Value> get_source(VM& vm, const Arguments& arguments) {
  const RegExp* regexp = TRY(getter_receiver(vm, arguments, "source"));
  if (!regexp || regexp->source()->length() == 0) return vm.string(u"(?:)");
  StringBuilder text(vm);
  bool in_class = false;
  bool escaped = false;
  for (const char16_t unit : regexp->source()->view()) {
    if (!escaped && (is_line_terminator(unit) || (unit == '/' && !in_class))) TRY(text.append(u'\\'));
    TRY(is_line_terminator(unit) ? text.append(escaped_line_terminator(unit)) : text.append(unit));
    if (!escaped && (unit == '[' || unit == ']')) in_class = unit == '[';
    escaped = !escaped && unit == '\\';
  }
  return text.finish();
}

Result<Value> regexp_to_string(VM& vm, const Arguments& arguments) {
  Object* object = TRY(this_pattern(vm, arguments, "toString"));
  StringBuilder text(vm);
  for (const std::string_view property : {"source", "flags"}) {
    TRY(text.append(u'/'));
    TRY(text.append(TRY(to_string(vm, TRY(get(vm, object, property))))->view()));
  }
  return text.finish();
}

/// https://tc39.es/ecma262/#sec-regexp.prototype.compile
Result<Value> recompile(VM& vm, const Arguments& arguments) {
  RegExp* regexp = TRY(this_as<RegExp>(vm, arguments, "RegExp.prototype.compile"));
  const RegExp* original = arguments[0].as<RegExp>();
  if (original && !arguments[1].is_undefined()) {
    return vm.type_error("Cannot supply flags when constructing one RegExp from another");
  }
  TRY(original ? regexp->initialize(vm, original->source(), original->flags())
               : regexp->initialize(vm, arguments[0], arguments[1]));
  return regexp;
}

constexpr Member members[] = {
    link("constructor", regexp_constructor),
    method("exec", 1, exec),
    accessor("dotAll", get_flag<Flag::DotAll>),
    accessor("flags", get_all_flags),
    accessor("global", get_flag<Flag::Global>),
    accessor("hasIndices", get_flag<Flag::HasIndices>),
    accessor("ignoreCase", get_flag<Flag::IgnoreCase>),
    accessor("multiline", get_flag<Flag::Multiline>),
    accessor("source", get_source),
    accessor("sticky", get_flag<Flag::Sticky>),
    accessor("unicode", get_flag<Flag::Unicode>),
    method("compile", 2, recompile),
    method("toString", 0, regexp_to_string),
    method("test", 1, test),
    accessor("unicodeSets", get_flag<Flag::UnicodeSets>),
    method("@@match", 1, regexp_match),
    method("@@matchAll", 1, regexp_match_all),
    method("@@replace", 2, regexp_replace),
    method("@@search", 1, regexp_search),
    method("@@split", 2, regexp_split),
};

} // namespace

Result<Object*> regexp_exec(VM& vm, Object* object, String* subject) {
  const Value method = TRY(get(vm, object, RegExpRealm::of(vm).exec_key));
  if (!is_callable(method) || is_native(method, exec)) {
    if (RegExp* regexp = object->as<RegExp>()) return builtin_exec(vm, regexp, subject);
    return throw_incompatible_receiver(vm, exec_name, object);
  }
  const Value result = TRY(vm.call(method, object, {subject}));
  if (result.is_object() || result.is_null()) return result.as<Object>();
  return vm.type_error("RegExp exec method returned something other than an Object or null");
}

constinit const Builtin regexp_prototype = {.prototype = &object_prototype, .members = members};

} // namespace loopline::js
