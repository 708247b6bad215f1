// Between text and bytes, in each of Buffer's encodings.
#include "host/bindings.hpp"
#include "host/bindings/bytes.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/operations.hpp"

#include <algorithm>
#include <utf8/core.h>

namespace loopline::host {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::string_view base64url_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
constexpr std::int64_t bytes_per_work = 4;

/// How many bytes at the start of `bytes`, which is not valid UTF-8, one U+FFFD stands for. Programs can see the count,
/// and the library's differs from the standard's. https://encoding.spec.whatwg.org/#utf-8-decoder
std::size_t malformed_length(std::string_view bytes) {
  // A prefix belongs together if some continuation would make it a character.
  std::size_t length = 1;
  for (; length < std::min<std::size_t>(bytes.size(), 3); ++length) {
    const std::string completed = std::string(bytes.substr(0, length + 1)) + "\x80\x80";
    if (utf8::find_invalid(completed.begin(), completed.end()) == completed.begin()) break;
  }
  return length;
}

std::u16string decode_utf8(std::string_view bytes) {
  std::u16string text;
  while (true) {
    const auto valid = static_cast<std::size_t>(utf8::find_invalid(bytes.begin(), bytes.end()) - bytes.begin());
    text += js::to_utf16(bytes.substr(0, valid));
    if (valid == bytes.size()) return text;
    text += static_cast<char16_t>(js::replacement_character);
    bytes.remove_prefix(valid + malformed_length(bytes.substr(valid)));
  }
}

std::string encode_utf16(std::u16string_view text) {
  std::string bytes;
  for (const char16_t unit : text)
    bytes += {static_cast<char>(unit), static_cast<char>(unit >> 8U)};
  return bytes;
}

std::u16string decode_utf16(std::string_view bytes) {
  std::u16string text;
  for (std::size_t index = 0; index + 1 < bytes.size(); index += 2)
    text += static_cast<char16_t>(static_cast<std::uint8_t>(bytes[index]) | static_cast<std::uint8_t>(bytes[index + 1])
                                                                                << 8U);
  return text;
}

std::string encode_low_bytes(std::u16string_view text) {
  return {text.begin(), text.end()};
}

template <unsigned Mask>
std::u16string decode_masked(std::string_view bytes) {
  std::u16string text;
  for (const char byte : bytes)
    text += static_cast<char16_t>(static_cast<std::uint8_t>(byte) & Mask);
  return text;
}

/// Writes `bytes` with one of `digits` for every `width` bits.
std::u16string to_digits(std::string_view bytes, std::string_view digits, unsigned width) {
  std::u16string text;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char byte : bytes) {
    bits = bits << 8U | static_cast<std::uint8_t>(byte);
    for (count += 8; count >= width; count -= width)
      text += digits[(bits >> (count - width)) % digits.size()];
  }
  if (count > 0) text += digits[(bits << (width - count)) % digits.size()];
  return text;
}

std::u16string decode_base64(std::string_view bytes) {
  std::u16string text = to_digits(bytes, base64_digits, 6);
  return text.append((4 - text.size() % 4) % 4, u'=');
}

/// Takes both alphabets, skips anything else, and stops at the padding.
std::string encode_base64(std::u16string_view text) {
  std::string bytes;
  unsigned bits = 0;
  unsigned count = 0;
  for (const char16_t unit : text.substr(0, text.find(u'='))) {
    const std::size_t digit =
        (unit == u'-' || unit == u'_' ? base64url_digits : base64_digits).find(static_cast<char>(unit));
    if (digit == std::string_view::npos) continue;
    bits = bits << 6U | static_cast<unsigned>(digit);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

/// Stops at the first pair that is not two digits.
std::string encode_hex(std::u16string_view text) {
  const auto digit = [](char16_t unit) {
    return hex_digits.find(static_cast<char>(unit >= u'A' ? unit | 0x20U : unit));
  };
  std::string bytes;
  for (std::size_t index = 0; index + 1 < text.size(); index += 2) {
    const std::size_t high = digit(text[index]);
    const std::size_t low = digit(text[index + 1]);
    if (high == std::string_view::npos || low == std::string_view::npos) break;
    bytes += static_cast<char>(high * 16 + low);
  }
  return bytes;
}

struct Codec {
  std::u16string_view name;
  std::string (*encode)(std::u16string_view text);
  std::u16string (*decode)(std::string_view bytes);
};

constexpr Codec codecs[] = {
    {u"utf8", js::to_utf8, decode_utf8},
    {u"utf16le", encode_utf16, decode_utf16},
    {u"latin1", encode_low_bytes, decode_masked<0xFF>},
    {u"ascii", encode_low_bytes, decode_masked<0x7F>},
    {u"base64", encode_base64, decode_base64},
    {u"base64url", encode_base64, [](std::string_view bytes) { return to_digits(bytes, base64url_digits, 6); }},
    {u"hex", encode_hex, [](std::string_view bytes) { return to_digits(bytes, hex_digits, 4); }},
};

js::Result<const Codec*> codec_named(js::VM& vm, js::Value name) {
  const Codec* codec = std::ranges::find(codecs, TRY(js::to_string(vm, name))->view(), &Codec::name);
  if (codec == std::end(codecs)) return vm.type_error("Unknown encoding");
  return codec;
}

/// encode(text, codec) gives an ArrayBuffer.
js::Result<js::Value> encode(js::VM& vm, const js::Arguments& arguments) {
  const Codec* codec = TRY(codec_named(vm, arguments[1]));
  js::String* text = TRY(js::to_string(vm, arguments[0]));
  TRY(vm.charge(text->length() / bytes_per_work));
  return make_buffer(vm, codec->encode(text->view()));
}

/// decode(bytes, codec) gives a string.
js::Result<js::Value> decode(js::VM& vm, const js::Arguments& arguments) {
  const Codec* codec = TRY(codec_named(vm, arguments[1]));
  const std::string_view bytes = byte_view(arguments[0]);
  TRY(vm.charge(static_cast<std::int64_t>(bytes.size()) / bytes_per_work));
  TRY(vm.check_string_length(static_cast<double>(bytes.size()) * (codec->name == u"hex" ? 2 : 1)));
  return vm.string(codec->decode(bytes));
}

js::Result<js::Value> compare(js::VM& vm, const js::Arguments& arguments) {
  const std::string_view first = byte_view(arguments[0]);
  TRY(vm.charge(static_cast<std::int64_t>(first.size()) / 64));
  return js::Value::integer(std::clamp(first.compare(byte_view(arguments[1])), -1, 1));
}

js::Result<js::Value> is_utf8(js::VM& vm, const js::Arguments& arguments) {
  const std::string_view bytes = byte_view(arguments[0]);
  TRY(vm.charge(static_cast<std::int64_t>(bytes.size()) / bytes_per_work));
  return js::Value::boolean(utf8::is_valid(bytes.begin(), bytes.end()));
}

constexpr js::Member members[] = {
    js::method("encode", 2, encode),
    js::method("decode", 2, decode),
    js::method("compare", 2, compare),
    js::method("isUtf8", 1, is_utf8),
};

} // namespace

constinit const js::Builtin encoding_binding = {.members = members};

} // namespace loopline::host
