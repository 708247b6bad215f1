#pragma once

#include "js/syntax/name_table.hpp"
#include "js/syntax/token.hpp"

#include <string>
#include <string_view>

namespace loopline::js::syntax {

/// Reads tokens at any position, so that the parser can look ahead or go back by remembering an offset.
/// https://tc39.es/ecma262/#sec-ecmascript-language-lexical-grammar
class Lexer {
public:
  /// Modules have no `<!--` comments.
  Lexer(std::u16string_view source, NameTable& names, bool is_module);

  /// Reads the first token at or after `position`. A `/` is read as division and a `}` as a brace.
  void scan(Token& token, uint32_t position);
  /// Rereads a `/` or `/=` token as a regular expression literal.
  void rescan_regexp(Token& token);
  /// Rereads a `}` token as the next part of a template.
  void rescan_template(Token& token);
  /// The text of a template token as `String.raw` sees it.
  Name raw_template_text(const Token& token);

private:
  static constexpr char32_t end_of_input = 0xFFFFFFFF;

  static bool starts_identifier(char32_t c);
  static bool continues_identifier(char32_t c);

  [[nodiscard]] char32_t peek(uint32_t ahead = 0) const {
    return position_ + ahead < source_.size() ? source_[position_ + ahead] : end_of_input;
  }
  [[nodiscard]] char32_t peek_code_point() const;
  [[nodiscard]] std::u16string_view text_from(uint32_t start) const { return source_.substr(start, position_ - start); }
  bool eat(char16_t c);
  bool eat(std::u16string_view text);
  TokenType report(const char* problem, uint32_t start, uint32_t end);

  bool skip_trivia();
  void skip_line();
  bool skip_block_comment();
  TokenType scan_token();
  TokenType scan_operator(char32_t first);
  TokenType or_assignment(TokenType type);
  TokenType scan_word();
  TokenType scan_unusual_word(uint32_t start);

  TokenType scan_number();
  TokenType scan_leading_zero_number();
  TokenType scan_decimal_tail(bool may_be_bigint);
  TokenType finish_number(bool may_be_bigint);
  bool scan_digits(int radix);
  TokenType scan_string();
  TokenType scan_template();
  bool scan_escape(bool in_template);
  bool scan_octal_escape(bool in_template);
  char32_t scan_unicode_escape();
  char32_t scan_hex_digits(uint32_t count);

  std::u16string_view source_;
  NameTable& names_;
  bool is_module_;
  uint32_t position_ = 0;
  Token* token_ = nullptr;
  /// The decoded text of the token being read, where it differs from the source.
  std::u16string buffer_;
};

} // namespace loopline::js::syntax
