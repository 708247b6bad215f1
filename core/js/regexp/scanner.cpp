#include "js/regexp/scanner.hpp"

#include "js/regexp/pattern.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>
#include <cstdint>

namespace loopline::js::regexp {
namespace {

constexpr int max_depth = 250;
/// In terms and ranges. It bounds the memory of a short pattern that names large sets.
constexpr std::size_t max_size = 500'000;

} // namespace

void Scanner::rewind(std::size_t position) {
  if (error_.empty()) position_ = position;
}

char32_t Scanner::peek(std::size_t ahead) const {
  return position_ + ahead < source_.size() ? source_[position_ + ahead] : end;
}

bool Scanner::accept(std::u16string_view text) {
  if (!looking_at(text)) return false;
  position_ += text.size();
  return true;
}

char32_t Scanner::take(bool join_surrogates) {
  if (at_end()) return 0;
  const char32_t c = join_surrogates ? code_point_at(source_, position_) : source_[position_];
  position_ += utf16_length(c);
  return c;
}

std::optional<int> Scanner::take_number() {
  if (!is_ascii_digit(peek())) return std::nullopt;
  std::int64_t number = 0;
  while (is_ascii_digit(peek())) {
    number = std::min<std::int64_t>((number * 10) + ascii_digit_value(take()), unbounded);
  }
  return static_cast<int>(number);
}

std::optional<char32_t> Scanner::take_hex(int digits) {
  char32_t value = 0;
  for (int index = 0; index < digits; ++index) {
    const int digit = ascii_digit_value(peek(index));
    if (digit >= 16) return std::nullopt;
    value = (value * 16) + digit;
  }
  position_ += digits;
  return value;
}

std::optional<char32_t> Scanner::take_unicode_escape(bool extended) {
  if (extended && accept(u"{")) {
    std::optional<char32_t> value;
    while (const auto digit = take_hex(1)) {
      value = (value.value_or(0) * 16) + *digit;
      if (*value > last_code_point) return std::nullopt;
    }
    return accept(u"}") ? value : std::nullopt;
  }
  const auto lead = take_hex(4);
  const std::size_t after_lead = position_;
  if (extended && lead && is_lead_surrogate(*lead) && accept(u"\\u")) {
    const auto trail = take_hex(4);
    if (trail && is_trail_surrogate(*trail)) return combine_surrogates(*lead, *trail);
    rewind(after_lead);
  }
  return lead;
}

char32_t Scanner::take_control_escape(bool in_class) {
  const bool legacy = in_class && !strict() && (is_ascii_digit(peek()) || peek() == '_');
  if (is_ascii_letter(peek()) || legacy) return take() % 32;
  if (strict()) fail("Invalid Unicode escape");
  // The backslash stands for itself, and the `c` is read again.
  rewind(position_ - 1);
  return '\\';
}

char32_t Scanner::take_octal_escape(char32_t first, bool in_class) {
  if (first == '0' && !is_ascii_digit(peek())) return 0;
  if (strict()) fail(in_class ? "Invalid class escape" : "Invalid decimal escape");
  char32_t value = first - '0';
  for (int more = first <= '3' ? 2 : 1; more > 0 && ascii_digit_value(peek()) < 8; --more) {
    value = (value * 8) + (take() - '0');
  }
  return value;
}

char32_t Scanner::identity_escape(char32_t c, bool in_class) {
  const bool is_syntax = is_one_of(c, "^$\\.*+?()[]{}|/") || (in_class && c == '-') ||
                         (in_class && flags_.has(Flag::UnicodeSets) && is_one_of(c, "&!#%,:;<=>@`~"));
  if (strict() ? !is_syntax : c == 'k' && has_names_) fail("Invalid escape");
  return c;
}

char32_t Scanner::take_escape(bool in_class) {
  if (at_end()) fail("\\ at end of pattern");
  const char32_t c = take();
  switch (c) {
  case 'b': return '\b';
  case 'f': return '\f';
  case 'n': return '\n';
  case 'r': return '\r';
  case 't': return '\t';
  case 'v': return '\v';
  case 'c': return take_control_escape(in_class);
  case 'x':
    if (const auto value = take_hex(2)) return *value;
    break;
  case 'u':
    if (const auto value = take_unicode_escape(strict())) return *value;
    if (strict()) fail("Invalid Unicode escape");
    break;
  default:
    if (ascii_digit_value(c) < 8) return take_octal_escape(c, in_class);
  }
  return identity_escape(c, in_class);
}

std::u16string Scanner::take_group_name() {
  std::u16string name;
  while (error_.empty() && (name.empty() || !accept(u">"))) {
    const std::optional<char32_t> c = accept(u"\\u") ? take_unicode_escape(true) : take(true);
    if (!c) {
      fail("Invalid Unicode escape");
    } else if (name.empty() ? is_id_start(*c) : is_id_continue(*c)) {
      append_code_point(name, *c);
    } else {
      fail("Invalid capture group name");
    }
  }
  return name;
}

void Scanner::descend() {
  if (++depth_ > max_depth) fail("Stack overflow");
}

void Scanner::grow(std::size_t size) {
  size_ += size;
  if (size_ > max_size) fail("Regular expression too large");
}

void Scanner::fail(std::string_view reason) {
  if (error_.empty()) error_ = reason;
  position_ = source_.size();
}

} // namespace loopline::js::regexp
