// https://tc39.es/ecma262/#sec-regexp-constructor
#include "js/builtins/constructor.hpp"
#include "js/builtins/globals.hpp"
#include "js/builtins/regexp/regexp_realm.hpp"
#include "js/builtins/string/string.hpp"

namespace loopline::js {
namespace {

Result<Value> construct_regexp(VM& vm, const Arguments& arguments) {
  const Value pattern = arguments[0];
  Value source = pattern;
  Value flags = arguments[1];
  const bool pattern_is_regexp = TRY(is_regexp(vm, pattern));
  if (!arguments.new_target() && pattern_is_regexp && flags.is_undefined() &&
      TRY(get(vm, pattern, vm.names.constructor)) == arguments.callee()) {
    return pattern;
  }
  if (const RegExp* original = pattern.as<RegExp>()) {
    source = original->source();
    if (flags.is_undefined()) flags = original->flags();
  } else if (pattern_is_regexp) {
    source = TRY(get(vm, pattern, "source"));
    if (flags.is_undefined()) flags = TRY(get(vm, pattern, "flags"));
  }
  RegExp* regexp =
      RegExp::allocate(vm, TRY(get_prototype_from_constructor(vm, arguments.new_target(), regexp_prototype)));
  TRY(regexp->initialize(vm, source, flags));
  return regexp;
}

// The legacy properties, which describe the last match. https://github.com/tc39/proposal-regexp-legacy-features

Value capture_or_empty(VM& vm, std::size_t group) {
  const RegExpMatch& match = RegExpRealm::of(vm).last_match;
  const Value capture = group < match.group_count() ? match.capture(vm, group) : Value::undefined();
  return capture.is_undefined() ? vm.string(u"") : capture;
}

template <std::size_t group>
Result<Value> get_capture(VM& vm, const Arguments&) {
  return capture_or_empty(vm, group);
}

Result<Value> get_last_paren(VM& vm, const Arguments&) {
  const std::size_t count = RegExpRealm::of(vm).last_match.group_count();
  return capture_or_empty(vm, count > 1 ? count - 1 : count);
}

Result<Value> get_left_context(VM& vm, const Arguments&) {
  const RegExpMatch& match = RegExpRealm::of(vm).last_match;
  return substring(vm, match.subject, 0, match.start());
}

Result<Value> get_right_context(VM& vm, const Arguments&) {
  const RegExpMatch& match = RegExpRealm::of(vm).last_match;
  return substring(vm, match.subject, match.end(), match.subject->view().size());
}

Result<Value> get_input(VM& vm, const Arguments&) {
  return RegExpRealm::of(vm).input;
}

Result<Value> set_input(VM& vm, const Arguments& arguments) {
  RegExpRealm::of(vm).input = TRY(to_string(vm, arguments[0]));
  return Value::undefined();
}

/// V8 lets a program assign to the other legacy properties, to no effect.
Result<Value> ignore(VM&, const Arguments&) {
  return Value::undefined();
}

constexpr Member members[] = {
    prototype_link(regexp_prototype),          accessor("input", get_input, set_input),
    accessor("$_", get_input, set_input),      accessor("lastMatch", get_capture<0>, ignore),
    accessor("$&", get_capture<0>, ignore),    accessor("lastParen", get_last_paren, ignore),
    accessor("$+", get_last_paren, ignore),    accessor("leftContext", get_left_context, ignore),
    accessor("$`", get_left_context, ignore),  accessor("rightContext", get_right_context, ignore),
    accessor("$'", get_right_context, ignore), accessor("$1", get_capture<1>, ignore),
    accessor("$2", get_capture<2>, ignore),    accessor("$3", get_capture<3>, ignore),
    accessor("$4", get_capture<4>, ignore),    accessor("$5", get_capture<5>, ignore),
    accessor("$6", get_capture<6>, ignore),    accessor("$7", get_capture<7>, ignore),
    accessor("$8", get_capture<8>, ignore),    accessor("$9", get_capture<9>, ignore),
    accessor("@@species", return_this),
};

} // namespace

constinit const Builtin regexp_constructor = constructor("RegExp", 2, construct_regexp, members);

} // namespace loopline::js
