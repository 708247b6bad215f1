// The methods that look for a string or a pattern.
#include "js/builtins/receiver.hpp"
#include "js/builtins/regexp/regexp_object.hpp"
#include "js/builtins/string/replacement.hpp"
#include "js/builtins/string/string.hpp"

#include <algorithm>
#include <cmath>

namespace loopline::js {
namespace {

constexpr std::size_t not_found = std::u16string_view::npos;

Value index_value(std::size_t index) {
  return Value::integer(index == not_found ? -1 : static_cast<std::int32_t>(index));
}

/// Whether `text` starts with `prefix`, with the work of comparing charged.
Result<bool> has_prefix(VM& vm, std::u16string_view text, std::u16string_view prefix) {
  const auto same = std::ranges::mismatch(text, prefix).in2 - prefix.begin();
  TRY(vm.charge(1 + (same / 4)));
  return same == std::ssize(prefix);
}

/// The first argument of `includes`, `startsWith` and `endsWith`.
Result<std::u16string_view> literal_argument(VM& vm, const Arguments& arguments) {
  if (TRY(is_regexp(vm, arguments[0]))) {
    return vm.type_error("First argument to " + method_name(arguments, "String") + " must not be a regular expression");
  }
  return TRY(to_string(vm, arguments[0]))->view();
}

/// The first argument's own way of doing what the method does, or undefined.
Result<Value> delegate_of(VM& vm, const Arguments& arguments, WellKnown symbol) {
  TRY(coercible_this(vm, arguments));
  if (arguments[0].is_nullish()) return Value::undefined();
  return get_method(vm, arguments[0], vm.symbol(symbol));
}

Result<void> require_global(VM& vm, const Arguments& arguments) {
  TRY(coercible_this(vm, arguments));
  if (!TRY(is_regexp(vm, arguments[0]))) return {};
  const Value flags = TRY(get_flags(vm, arguments[0].as_object()));
  if (flags.is_nullish())
    return vm.type_error("The .flags property of the argument to " + method_name(arguments, "String") +
                         " cannot be null or undefined");
  if (TRY(to_string(vm, flags))->view().contains(u'g')) return {};
  return vm.type_error(method_name(arguments, "String") + " called with a non-global RegExp argument");
}

/// `match`, `matchAll` and `search`, which make a pattern of anything that is not one.
Result<Value> apply_pattern(VM& vm, const Arguments& arguments, WellKnown symbol, std::u16string_view flags) {
  const Value delegate = TRY(delegate_of(vm, arguments, symbol));
  if (!delegate.is_undefined()) return vm.tail_call(delegate, arguments[0], {arguments.this_value()});
  String* subject = TRY(this_string(vm, arguments));
  RegExp* regexp = RegExp::allocate(vm, vm.intrinsic(regexp_prototype));
  TRY(regexp->initialize(vm, arguments[0], vm.string(flags)));
  return call_method(vm, regexp, vm.symbol(symbol), {subject});
}

Result<Value> replace(VM& vm, const Arguments& arguments, bool all) {
  const Value delegate = TRY(delegate_of(vm, arguments, WellKnown::Replace));
  if (!delegate.is_undefined()) return vm.tail_call(delegate, arguments[0], {arguments.this_value(), arguments[1]});
  String* subject = TRY(this_string(vm, arguments));
  String* sought = TRY(to_string(vm, arguments[0]));
  Replacement replacement(vm, subject);
  TRY(replacement.set_replacer(arguments[1]));

  Occurrence occurrence{.captures = {sought}};
  for (std::size_t from = 0; all || from == 0; from = occurrence.position + std::max(sought->length(), 1U)) {
    occurrence.position = TRY(string_index_of(vm, subject->view(), sought->view(), from));
    if (occurrence.position == not_found) break;
    TRY(replacement.add(occurrence));
  }
  return replacement.finish();
}

} // namespace

Result<std::size_t> string_index_of(VM& vm, std::u16string_view text, std::u16string_view sought, std::size_t from) {
  if (sought.empty()) return from <= text.size() ? from : not_found;
  while (from + sought.size() <= text.size()) {
    const std::size_t candidate = std::min(text.find(sought[0], from), text.size());
    TRY(vm.charge(static_cast<std::int64_t>((candidate - from) / 4)));
    if (TRY(has_prefix(vm, text.substr(candidate), sought))) return candidate;
    from = candidate + 1;
  }
  return not_found;
}

Result<Value> string_includes(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(this_string(vm, arguments))->view();
  const std::u16string_view sought = TRY(literal_argument(vm, arguments));
  const std::size_t from = TRY(to_position(vm, arguments[1], text.size()));
  return Value::boolean(TRY(string_index_of(vm, text, sought, from)) != not_found);
}

Result<Value> string_starts_with(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(this_string(vm, arguments))->view();
  const std::u16string_view sought = TRY(literal_argument(vm, arguments));
  const std::size_t start = TRY(to_position(vm, arguments[1], text.size()));
  return Value::boolean(TRY(has_prefix(vm, text.substr(start), sought)));
}

Result<Value> string_ends_with(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(this_string(vm, arguments))->view();
  const std::u16string_view sought = TRY(literal_argument(vm, arguments));
  const std::size_t end = TRY(to_position(vm, arguments[1], text.size(), text.size()));
  return Value::boolean(sought.size() <= end && TRY(has_prefix(vm, text.substr(end - sought.size()), sought)));
}

Result<Value> string_index_of_method(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(this_string(vm, arguments))->view();
  const std::u16string_view sought = TRY(to_string(vm, arguments[0]))->view();
  const std::size_t from = TRY(to_position(vm, arguments[1], text.size()));
  return index_value(TRY(string_index_of(vm, text, sought, from)));
}

Result<Value> string_last_index_of(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(this_string(vm, arguments))->view();
  const std::u16string_view sought = TRY(to_string(vm, arguments[0]))->view();
  const double last = TRY(to_number(vm, arguments[1]));
  const std::size_t from = std::isnan(last) ? text.size() : TRY(to_position(vm, Value::number(last), text.size()));
  for (std::size_t index = from + 1; index-- > 0;) {
    if (TRY(has_prefix(vm, text.substr(index), sought))) return index_value(index);
  }
  return index_value(not_found);
}

Result<Value> string_match(VM& vm, const Arguments& arguments) {
  return apply_pattern(vm, arguments, WellKnown::Match, u"");
}

Result<Value> string_match_all(VM& vm, const Arguments& arguments) {
  TRY(require_global(vm, arguments));
  return apply_pattern(vm, arguments, WellKnown::MatchAll, u"g");
}

Result<Value> string_search(VM& vm, const Arguments& arguments) {
  return apply_pattern(vm, arguments, WellKnown::Search, u"");
}

Result<Value> string_replace(VM& vm, const Arguments& arguments) {
  return replace(vm, arguments, false);
}

Result<Value> string_replace_all(VM& vm, const Arguments& arguments) {
  TRY(require_global(vm, arguments));
  return replace(vm, arguments, true);
}

Result<Value> string_split(VM& vm, const Arguments& arguments) {
  const Value delegate = TRY(delegate_of(vm, arguments, WellKnown::Split));
  if (!delegate.is_undefined()) return vm.tail_call(delegate, arguments[0], {arguments.this_value(), arguments[1]});
  String* subject = TRY(this_string(vm, arguments));
  const std::uint32_t limit = TRY(to_split_limit(vm, arguments[1]));
  const std::u16string_view separator = TRY(to_string(vm, arguments[0]))->view();
  if (arguments[0].is_undefined() && limit > 0) return vm.array({subject});

  const std::u16string_view text = subject->view();
  Array* pieces = vm.array();
  for (std::size_t start = 0; pieces->length() < limit && start + (separator.empty() ? 1 : 0) <= text.size();) {
    const std::size_t end =
        separator.empty() ? start + 1 : std::min(TRY(string_index_of(vm, text, separator, start)), text.size());
    TRY(vm.charge(2));
    pieces->append(vm.heap, substring(vm, subject, start, end));
    start = end + separator.size();
  }
  return pieces;
}

Result<std::uint32_t> to_split_limit(VM& vm, Value value) {
  if (value.is_undefined()) return std::numeric_limits<std::uint32_t>::max();
  return to_uint32(vm, value);
}

} // namespace loopline::js
