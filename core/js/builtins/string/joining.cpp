// The functions that build a string from pieces.
#include "js/builtins/string/string.hpp"
#include "js/builtins/string/string_builder.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>
#include <cmath>

namespace loopline::js {
namespace {

/// `piece`, which is not empty, over and over until there are `length` units.
Result<String*> fill(VM& vm, std::u16string_view piece, double length) {
  TRY(vm.check_string_length(length));
  const auto size = static_cast<std::uint32_t>(length);
  char16_t* units = nullptr;
  String* string = String::allocate(vm.heap, size, units);
  for (std::size_t filled = piece.copy(units, size); filled < size; filled *= 2) {
    std::copy_n(units, std::min(filled, size - filled), units + filled);
  }
  return string;
}

/// https://tc39.es/ecma262/#sec-stringpaddingbuiltinsimpl
Result<Value> pad(VM& vm, const Arguments& arguments, bool at_start) {
  String* string = TRY(this_string(vm, arguments));
  const std::uint64_t length = TRY(to_length(vm, arguments[0]));
  if (length <= string->length()) return string;
  const std::u16string_view piece = arguments[1].is_undefined() ? u" " : TRY(to_string(vm, arguments[1]))->view();
  if (piece.empty()) return string;
  String* padding = TRY(fill(vm, piece, static_cast<double>(length - string->length())));
  return at_start ? vm.concat(padding, string) : vm.concat(string, padding);
}

/// https://tc39.es/ecma262/#sec-createhtml
Result<Value> create_html(VM& vm, const Arguments& arguments) {
  const std::u16string_view content = TRY(this_string(vm, arguments))->view();
  const std::u16string opening(NativeFunction::data_of(arguments)[0].as_string()->view());
  StringBuilder html(vm);
  TRY(html.append(u'<' + opening));
  if (opening.contains(u' ')) {
    TRY(html.append(u"=\""));
    for (const char16_t unit : TRY(to_string(vm, arguments[0]))->view()) {
      TRY(unit == '"' ? html.append(u"&quot;") : html.append(unit));
    }
    TRY(html.append(u'"'));
  }
  TRY(html.append(u'>'));
  TRY(html.append(content));
  TRY(html.append(u"</" + opening.substr(0, opening.find(u' ')) + u'>'));
  return html.finish();
}

} // namespace

Result<Value> make_html_method(VM& vm, const Member& member) {
  return vm.function(create_html, member.name, member.length, {vm.string(static_cast<const char*>(member.data))});
}

Result<Value> string_concat(VM& vm, const Arguments& arguments) {
  String* string = TRY(this_string(vm, arguments));
  for (const Value argument : arguments.from(0)) {
    string = TRY(vm.concat(string, TRY(to_string(vm, argument))));
  }
  return string;
}

Result<Value> string_pad_start(VM& vm, const Arguments& arguments) {
  return pad(vm, arguments, true);
}

Result<Value> string_pad_end(VM& vm, const Arguments& arguments) {
  return pad(vm, arguments, false);
}

Result<Value> string_repeat(VM& vm, const Arguments& arguments) {
  const std::u16string_view piece = TRY(this_string(vm, arguments))->view();
  const double count = TRY(to_integer_or_infinity(vm, arguments[0]));
  if (count < 0 || std::isinf(count)) return vm.range_error("Invalid count value: " + describe(vm, arguments[0]));
  if (count == 0 || piece.empty()) return vm.string(u"");
  return fill(vm, piece, count * static_cast<double>(piece.size()));
}

Result<Value> string_raw(VM& vm, const Arguments& arguments) {
  Object* strings = TRY(to_object(vm, arguments[0]));
  Object* literals = TRY(to_object(vm, TRY(get(vm, strings, "raw"))));
  const std::uint64_t count = TRY(length_of_array_like(vm, literals));
  StringBuilder text(vm);
  for (std::uint64_t index = 0; index < count; ++index) {
    if (index > 0 && index < arguments.size()) TRY(text.append(TRY(to_string(vm, arguments[index]))->view()));
    TRY(vm.charge(8));
    const Value literal = TRY(get(vm, literals, vm.index_key(index)));
    TRY(text.append(TRY(to_string(vm, literal))->view()));
  }
  return text.finish();
}

Result<Value> string_from_char_code(VM& vm, const Arguments& arguments) {
  std::u16string units;
  for (const Value argument : arguments.from(0)) {
    units.push_back(static_cast<char16_t>(TRY(to_uint32(vm, argument))));
  }
  return units.size() == 1 ? vm.character(units[0]) : vm.string(units);
}

Result<Value> string_from_code_point(VM& vm, const Arguments& arguments) {
  std::u16string units;
  for (const Value argument : arguments.from(0)) {
    const double number = TRY(to_number(vm, argument));
    if (number < 0 || number > last_code_point || number != std::trunc(number)) {
      return vm.range_error("Invalid code point " + describe(vm, Value::number(number)));
    }
    append_code_point(units, static_cast<char32_t>(number));
  }
  return vm.string(units);
}

} // namespace loopline::js
