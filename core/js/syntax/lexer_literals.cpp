// Numbers, strings, templates and regular expressions.
#include "js/numeric/number_text.hpp"
#include "js/syntax/lexer.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"

namespace loopline::js::syntax {

/// https://tc39.es/ecma262/#sec-literals-numeric-literals
TokenType Lexer::scan_number() {
  buffer_.clear();
  if (peek() == '0') {
    if (const int radix = radix_of_prefix(source_.substr(position_)); radix != 10) {
      position_ += 2;
      buffer_ = text_from(token_->begin);
      return scan_digits(radix) ? finish_number(true) : TokenType::Illegal;
    }
    if (peek(1) == '_')
      return report("Numeric separator can not be used after leading 0.", position_ + 1, position_ + 2);
    if (is_ascii_digit(peek(1))) return scan_leading_zero_number();
  }
  if (peek() != '.' && !scan_digits(10)) return TokenType::Illegal;
  return scan_decimal_tail(true);
}

/// `017` is octal and `019` decimal; strict code has neither.
TokenType Lexer::scan_leading_zero_number() {
  while (is_ascii_digit(peek()))
    ++position_;
  buffer_ = text_from(token_->begin);
  if (buffer_.find_first_of(u"89") == std::u16string::npos) {
    report("Octal literals are not allowed in strict mode.", token_->begin, position_);
    buffer_.insert(0, u"0o");
    return finish_number(false);
  }
  const TokenType type = scan_decimal_tail(false);
  if (type == TokenType::Number) {
    report("Decimals with leading zeros are not allowed in strict mode.", token_->begin, position_);
  }
  return type;
}

TokenType Lexer::scan_decimal_tail(bool may_be_bigint) {
  if (eat('.')) {
    may_be_bigint = false;
    buffer_ += '.';
    if (is_ascii_digit(peek()) && !scan_digits(10)) return TokenType::Illegal;
  }
  if (eat('e') || eat('E')) {
    may_be_bigint = false;
    buffer_ += 'e';
    if (peek() == '+' || peek() == '-') buffer_ += source_[position_++];
    if (!scan_digits(10)) return TokenType::Illegal;
  }
  return finish_number(may_be_bigint);
}

TokenType Lexer::finish_number(bool may_be_bigint) {
  const bool is_bigint = may_be_bigint && eat('n');
  if (is_ascii_digit(peek()) || peek() == '\\' || starts_identifier(peek_code_point())) {
    token_->problem = nullptr;
    return TokenType::Illegal;
  }
  if (is_bigint) {
    token_->name = names_.intern(buffer_);
    return TokenType::BigInt;
  }
  token_->number = string_to_number(buffer_);
  return TokenType::Number;
}

/// Appends one or more digits to the buffer, without their separators.
bool Lexer::scan_digits(int radix) {
  if (ascii_digit_value(peek()) >= radix) return false;
  while (ascii_digit_value(peek()) < radix) {
    buffer_ += source_[position_++];
    if (eat('_') && ascii_digit_value(peek()) >= radix) {
      report(peek() == '_' ? "Only one underscore is allowed as numeric separator"
                           : "Numeric separators are not allowed at the end of numeric literals",
             position_, position_ + 1);
      return false;
    }
  }
  return true;
}

/// https://tc39.es/ecma262/#sec-literals-string-literals
TokenType Lexer::scan_string() {
  const char16_t quote = source_[position_++];
  buffer_.clear();
  while (!eat(quote)) {
    const char32_t c = peek();
    if (c == end_of_input || c == '\n' || c == '\r') {
      token_->problem = nullptr;
      return TokenType::Illegal;
    }
    ++position_;
    if (c != '\\') {
      buffer_ += static_cast<char16_t>(c);
    } else if (!scan_escape(false)) {
      return TokenType::Illegal;
    }
  }
  token_->name = names_.intern(buffer_);
  return TokenType::String;
}

void Lexer::rescan_template(Token& token) {
  token_ = &token;
  position_ = token.end;
  token.type = scan_template();
  token.end = position_;
}

/// https://tc39.es/ecma262/#sec-template-literal-lexical-components
TokenType Lexer::scan_template() {
  buffer_.clear();
  while (peek() != '`' && (peek() != '$' || peek(1) != '{')) {
    const char32_t c = peek();
    if (c == end_of_input) return report("Unexpected end of input", position_, position_);
    ++position_;
    if (c == '\\') {
      // A tag may see a bad escape, so reading goes on; the first problem is the one to keep.
      const Token before = *token_;
      scan_escape(true);
      if (before.problem != nullptr) *token_ = before;
    } else if (c == '\r') {
      eat('\n');
      buffer_ += '\n';
    } else {
      buffer_ += static_cast<char16_t>(c);
    }
  }
  token_->name = names_.intern(buffer_);
  if (eat('`')) return TokenType::TemplateTail;
  position_ += 2;
  return TokenType::TemplateSpan;
}

Name Lexer::raw_template_text(const Token& token) {
  const uint32_t end = token.end - (token.type == TokenType::TemplateTail ? 1 : 2);
  buffer_.clear();
  for (position_ = token.begin + 1; position_ < end;) {
    const char16_t c = source_[position_++];
    if (c == '\r') eat('\n');
    buffer_ += c == '\r' ? u'\n' : c;
  }
  return names_.intern(buffer_);
}

/// Reads what follows a backslash into the buffer.
bool Lexer::scan_escape(bool in_template) {
  const uint32_t start = position_ - 1;
  char32_t c = peek();
  if (c == end_of_input) return true;
  if (is_ascii_digit(c)) return scan_octal_escape(in_template);
  ++position_;
  if (c == '\r') eat('\n');
  if (is_line_terminator(c)) return true;
  switch (c) {
  case 'b': c = '\b'; break;
  case 'f': c = '\f'; break;
  case 'n': c = '\n'; break;
  case 'r': c = '\r'; break;
  case 't': c = '\t'; break;
  case 'v': c = '\v'; break;
  case 'u': c = scan_unicode_escape(); break;
  case 'x':
    c = scan_hex_digits(2);
    if (c == end_of_input) report("Invalid hexadecimal escape sequence", start, start + 4);
    break;
  default: break;
  }
  if (c == end_of_input) return false;
  append_code_point(buffer_, c);
  return true;
}

bool Lexer::scan_octal_escape(bool in_template) {
  const uint32_t start = position_ - 1;
  char32_t value = source_[position_++] - '0';
  if (value >= 8) {
    buffer_ += source_[start + 1];
    report(in_template ? "\\8 and \\9 are not allowed in template strings."
                       : "\\8 and \\9 are not allowed in strict mode.",
           start, position_);
    return true;
  }
  if (value != 0 || is_ascii_digit(peek())) {
    while (position_ < start + 4 && value < 32 && ascii_digit_value(peek()) < 8) {
      value = (value * 8) + (source_[position_++] - '0');
    }
    report(in_template ? "Octal escape sequences are not allowed in template strings."
                       : "Octal escape sequences are not allowed in strict mode.",
           start, position_);
  }
  append_code_point(buffer_, value);
  return true;
}

/// Reads what follows `\u`. Returns `end_of_input` if it is malformed.
char32_t Lexer::scan_unicode_escape() {
  constexpr const char* invalid = "Invalid Unicode escape sequence";
  const uint32_t start = position_ - 2;
  if (!eat('{')) {
    const char32_t unit = scan_hex_digits(4);
    if (unit == end_of_input) report(invalid, start, start + 6);
    return unit;
  }
  char32_t value = 0;
  for (; ascii_digit_value(peek()) < 16; ++position_) {
    value = (value * 16) + ascii_digit_value(peek());
    if (value > last_code_point) {
      report("Undefined Unicode code-point", start, position_ + 1);
      return end_of_input;
    }
  }
  if (position_ > start + 3 && eat('}')) return value;
  report(invalid, position_, position_ + 1);
  return end_of_input;
}

char32_t Lexer::scan_hex_digits(uint32_t count) {
  char32_t value = 0;
  for (; count > 0; --count, ++position_) {
    if (ascii_digit_value(peek()) >= 16) return end_of_input;
    value = (value * 16) + ascii_digit_value(peek());
  }
  return value;
}

/// https://tc39.es/ecma262/#sec-literals-regular-expression-literals
void Lexer::rescan_regexp(Token& token) {
  token_ = &token;
  position_ = token.begin + 1;
  bool in_class = false;
  bool escaped = false;
  for (; in_class || escaped || peek() != '/'; ++position_) {
    const char32_t c = peek();
    if (c == end_of_input || is_line_terminator(c)) {
      token.type = report("Invalid regular expression: missing /", token.begin, token.end);
      return;
    }
    if (!escaped && (c == '[' || c == ']')) in_class = c == '[';
    escaped = !escaped && c == '\\';
  }
  token.name = names_.intern(text_from(token.begin + 1));
  ++position_;
  while (continues_identifier(peek()))
    ++position_;
  token.type = TokenType::RegExp;
  token.end = position_;
}

} // namespace loopline::js::syntax
