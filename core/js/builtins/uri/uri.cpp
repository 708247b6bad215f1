// https://tc39.es/ecma262/#sec-uri-handling-functions
#include "js/builtins/globals.hpp"
#include "js/builtins/string/string_builder.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>
#include <bit>

namespace loopline::js {
namespace {

constexpr std::u16string_view uri_marks = u"-_.!~*'()";
constexpr std::u16string_view uri_delimiters = u";/?:@&=+$,#";

bool is_alphanumeric(char32_t c) {
  return is_ascii_letter(c) || is_ascii_digit(c);
}

Result<void> append_escape(StringBuilder& text, std::string escape, unsigned number, int digits) {
  for (int shift = 4 * (digits - 1); shift >= 0; shift -= 4) {
    escape.push_back(static_cast<char>(to_ascii_upper(ascii_digit_for(static_cast<int>((number >> shift) % 16)))));
  }
  return text.append_ascii(escape);
}

/// Takes `prefix` and so many hexadecimal digits off the front, if they are there.
std::optional<char16_t> take_escape(std::u16string_view& text, std::u16string_view prefix, std::size_t digits) {
  if (!text.starts_with(prefix) || text.size() < prefix.size() + digits) return std::nullopt;
  int number = 0;
  for (const char16_t digit : text.substr(prefix.size(), digits)) {
    if (ascii_digit_value(digit) >= 16) return std::nullopt;
    number = (number * 16) + ascii_digit_value(digit);
  }
  text.remove_prefix(prefix.size() + digits);
  return number;
}

Thrown throw_malformed(VM& vm) {
  return vm.raise(ErrorKind::Uri, "URI malformed");
}

Result<Value> encode(VM& vm, Value value, std::u16string_view kept) {
  StringBuilder encoded(vm);
  for (std::u16string_view text = TRY(to_string(vm, value))->view(); !text.empty();) {
    const char32_t c = code_point_at(text, 0);
    if (is_surrogate(c)) return throw_malformed(vm);
    if (is_alphanumeric(c) || uri_marks.contains(text[0]) || kept.contains(text[0])) {
      TRY(encoded.append(text[0]));
    } else {
      for (const char byte : to_utf8(text.substr(0, utf16_length(c)))) {
        TRY(append_escape(encoded, "%", static_cast<unsigned char>(byte), 2));
      }
    }
    text.remove_prefix(utf16_length(c));
  }
  return encoded.finish();
}

/// Takes the escaped UTF-8 of one code point off the front.
Result<std::u16string> take_code_point(VM& vm, std::u16string_view& text) {
  std::string bytes;
  while (bytes.empty() || std::ssize(bytes) < std::countl_one(static_cast<unsigned char>(bytes[0]))) {
    const auto byte = take_escape(text, u"%", 2);
    if (!byte) return throw_malformed(vm);
    bytes.push_back(static_cast<char>(*byte));
  }
  std::u16string units = to_utf16(bytes);
  if (to_utf8(units) != bytes) return throw_malformed(vm);
  return units;
}

Result<Value> decode(VM& vm, Value value, std::u16string_view left_escaped) {
  StringBuilder decoded(vm);
  for (std::u16string_view text = TRY(to_string(vm, value))->view(); !text.empty();) {
    if (const std::size_t plain = std::min(text.find(u'%'), text.size()); plain > 0) {
      TRY(decoded.append(text.substr(0, plain)));
      text.remove_prefix(plain);
      continue;
    }
    const std::u16string_view escape = text.substr(0, 3);
    const std::u16string units = TRY(take_code_point(vm, text));
    TRY(decoded.append(left_escaped.contains(units[0]) ? escape : units));
  }
  return decoded.finish();
}

} // namespace

Result<Value> global_encode_uri(VM& vm, const Arguments& arguments) {
  return encode(vm, arguments[0], uri_delimiters);
}

Result<Value> global_encode_uri_component(VM& vm, const Arguments& arguments) {
  return encode(vm, arguments[0], u"");
}

Result<Value> global_decode_uri(VM& vm, const Arguments& arguments) {
  return decode(vm, arguments[0], uri_delimiters);
}

Result<Value> global_decode_uri_component(VM& vm, const Arguments& arguments) {
  return decode(vm, arguments[0], u"");
}

Result<Value> global_escape(VM& vm, const Arguments& arguments) {
  StringBuilder escaped(vm);
  for (const char16_t unit : TRY(to_string(vm, arguments[0]))->view()) {
    if (is_alphanumeric(unit) || std::u16string_view(u"@*_+-./").contains(unit)) {
      TRY(escaped.append(unit));
    } else {
      TRY(unit > 0xFF ? append_escape(escaped, "%u", unit, 4) : append_escape(escaped, "%", unit, 2));
    }
  }
  return escaped.finish();
}

Result<Value> global_unescape(VM& vm, const Arguments& arguments) {
  StringBuilder unescaped(vm);
  for (std::u16string_view text = TRY(to_string(vm, arguments[0]))->view(); !text.empty();) {
    auto unit = take_escape(text, u"%u", 4);
    if (!unit) unit = take_escape(text, u"%", 2);
    TRY(unescaped.append(unit ? *unit : text[0]));
    if (!unit) text.remove_prefix(1);
  }
  return unescaped.finish();
}

} // namespace loopline::js
