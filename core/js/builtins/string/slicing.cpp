// The methods that take a part of a string.
#include "js/builtins/intrinsics.hpp"
#include "js/builtins/string/string.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/iterator.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// `this` from the index in the first argument on. Empty when the index is outside it.
Result<std::u16string_view> text_from_index(VM& vm, const Arguments& arguments, bool counts_from_end = false) {
  const std::u16string_view text = TRY(this_string(vm, arguments))->view();
  const auto length = static_cast<double>(text.size());
  double index = arguments[0].is_int() ? arguments[0].as_int() : TRY(to_integer_or_infinity(vm, arguments[0]));
  if (index < 0 && counts_from_end) index += length;
  return index >= 0 && index < length ? text.substr(static_cast<std::size_t>(index)) : std::u16string_view();
}

Result<Value> trim(VM& vm, const Arguments& arguments, bool at_start, bool at_end) {
  String* string = TRY(this_string(vm, arguments));
  const std::u16string_view text = string->view();
  const std::size_t start = at_start ? text.size() - trim_start(text).size() : 0;
  const std::size_t end = at_end ? trim_end(text).size() : text.size();
  TRY(vm.charge(static_cast<std::int64_t>(start + (text.size() - end))));
  return substring(vm, string, start, end);
}

Result<Value> string_iterator_next(VM& vm, const Arguments& arguments) {
  return NativeIterator::next(vm, arguments, string_iterator_next, "String Iterator.prototype.next");
}

constexpr Member iterator_members[] = {method("next", 0, string_iterator_next), tag("String Iterator")};
constinit const Builtin string_iterator_prototype = {.prototype = &iterator_prototype, .members = iterator_members};

/// https://tc39.es/ecma262/#sec-string-iterator-objects
class StringIterator final : public NativeIterator {
public:
  StringIterator(VM& vm, String* string)
      : NativeIterator(vm, vm.intrinsic(string_iterator_prototype), string_iterator_next), string_(string) {}

  Result<Value> step(VM& vm) override {
    const std::u16string_view text = string_->view();
    if (position_ >= text.size()) return Value::hole();
    const std::size_t start = position_;
    position_ += utf16_length(code_point_at(text, start));
    return substring(vm, string_, start, position_);
  }

  void scan(Marker& marker) override {
    NativeIterator::scan(marker);
    marker.mark(string_);
  }

private:
  String* string_;
  std::size_t position_ = 0;
};

} // namespace

String* substring(VM& vm, String* string, std::size_t start, std::size_t end) {
  const std::u16string_view text = string->view();
  if (start >= end) return vm.string(u"");
  if (end - start == 1) return vm.character(text[start]);
  return end - start == text.size() ? string : vm.string(text.substr(start, end - start));
}

Result<Value> string_at(VM& vm, const Arguments& arguments) {
  const std::u16string_view rest = TRY(text_from_index(vm, arguments, true));
  return rest.empty() ? Value::undefined() : vm.character(rest[0]);
}

Result<Value> string_char_at(VM& vm, const Arguments& arguments) {
  const std::u16string_view rest = TRY(text_from_index(vm, arguments));
  return rest.empty() ? vm.string(u"") : vm.character(rest[0]);
}

Result<Value> string_char_code_at(VM& vm, const Arguments& arguments) {
  const std::u16string_view rest = TRY(text_from_index(vm, arguments));
  return rest.empty() ? Value::nan() : Value::integer(rest[0]);
}

Result<Value> string_code_point_at(VM& vm, const Arguments& arguments) {
  const std::u16string_view rest = TRY(text_from_index(vm, arguments));
  return rest.empty() ? Value::undefined() : Value::integer(static_cast<std::int32_t>(code_point_at(rest, 0)));
}

Result<Value> string_slice(VM& vm, const Arguments& arguments) {
  String* string = TRY(this_string(vm, arguments));
  const std::size_t length = string->view().size();
  const std::size_t start = TRY(to_relative_index(vm, arguments[0], length));
  return substring(vm, string, start, TRY(to_relative_index(vm, arguments[1], length, length)));
}

Result<Value> string_substr(VM& vm, const Arguments& arguments) {
  String* string = TRY(this_string(vm, arguments));
  const std::size_t length = string->view().size();
  const std::size_t start = TRY(to_relative_index(vm, arguments[0], length));
  return substring(vm, string, start, start + TRY(to_position(vm, arguments[1], length - start, length - start)));
}

Result<Value> string_substring(VM& vm, const Arguments& arguments) {
  String* string = TRY(this_string(vm, arguments));
  const std::size_t length = string->view().size();
  const std::size_t first = TRY(to_position(vm, arguments[0], length));
  const std::size_t second = TRY(to_position(vm, arguments[1], length, length));
  return substring(vm, string, std::min(first, second), std::max(first, second));
}

Result<Value> string_trim(VM& vm, const Arguments& arguments) {
  return trim(vm, arguments, true, true);
}

Result<Value> string_trim_start(VM& vm, const Arguments& arguments) {
  return trim(vm, arguments, true, false);
}

Result<Value> string_trim_end(VM& vm, const Arguments& arguments) {
  return trim(vm, arguments, false, true);
}

Result<Value> string_iterator(VM& vm, const Arguments& arguments) {
  return vm.make<StringIterator>(vm, TRY(this_string(vm, arguments)));
}

} // namespace loopline::js
