// White space, comments, punctuators and words.
#include "js/syntax/lexer.hpp"

#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"

namespace loopline::js::syntax {
namespace {

bool is_ascii_word_character(char32_t c) {
  return is_ascii_letter(c) || is_ascii_digit(c) || c == '_' || c == '$';
}

} // namespace

Lexer::Lexer(std::u16string_view source, NameTable& names, bool is_module)
    : source_(source), names_(names), is_module_(is_module) {}

bool Lexer::starts_identifier(char32_t c) {
  if (c < 0x80) return is_ascii_word_character(c) && !is_ascii_digit(c);
  return c != end_of_input && is_id_start(c);
}

bool Lexer::continues_identifier(char32_t c) {
  if (c < 0x80) return is_ascii_word_character(c);
  return c != end_of_input && is_id_continue(c);
}

char32_t Lexer::peek_code_point() const {
  return position_ < source_.size() ? code_point_at(source_, position_) : end_of_input;
}

bool Lexer::eat(char16_t c) {
  if (peek() != c) return false;
  ++position_;
  return true;
}

bool Lexer::eat(std::u16string_view text) {
  if (!source_.substr(position_).starts_with(text)) return false;
  position_ += static_cast<uint32_t>(text.size());
  return true;
}

TokenType Lexer::report(const char* problem, uint32_t start, uint32_t end) {
  token_->problem = problem;
  token_->problem_span = {start, end};
  return TokenType::Illegal;
}

void Lexer::scan(Token& token, uint32_t position) {
  token = {};
  token_ = &token;
  position_ = position;
  if (position == 0 && eat(u"#!")) skip_line();
  if (skip_trivia()) {
    token.begin = position_;
    token.type = scan_token();
  } else {
    token.type = TokenType::Illegal;
  }
  token.end = position_;
}

/// Returns false in a comment that never ends.
bool Lexer::skip_trivia() {
  const bool starts_input = position_ == 0;
  while (true) {
    const char32_t c = peek();
    if (is_whitespace(c)) {
      ++position_;
    } else if (is_line_terminator(c)) {
      token_->newline_before = true;
      ++position_;
    } else if (c == '/' && peek(1) == '*') {
      if (!skip_block_comment()) return false;
    } else if ((c == '/' && peek(1) == '/') || (c == '<' && !is_module_ && eat(u"<!--")) ||
               (c == '-' && !is_module_ && (starts_input || token_->newline_before) && eat(u"-->"))) {
      skip_line();
    } else {
      return true;
    }
  }
}

void Lexer::skip_line() {
  while (position_ < source_.size() && !is_line_terminator(source_[position_]))
    ++position_;
}

bool Lexer::skip_block_comment() {
  token_->begin = position_;
  for (position_ += 2; position_ < source_.size(); ++position_) {
    const char16_t c = source_[position_];
    if (c == '*' && eat(u"*/")) return true;
    if (is_line_terminator(c)) token_->newline_before = true;
  }
  return false;
}

TokenType Lexer::scan_token() {
  using enum TokenType;
  const char32_t c = peek();
  if (c == end_of_input) return End;
  if (is_ascii_digit(c) || (c == '.' && is_ascii_digit(peek(1)))) return scan_number();
  if (is_ascii_word_character(c) || c == '\\' || c >= 0x80) return scan_word();
  if (c == '"' || c == '\'') return scan_string();
  ++position_;
  switch (c) {
  case '(': return LeftParen;
  case ')': return RightParen;
  case '[': return LeftBracket;
  case ']': return RightBracket;
  case '{': return LeftBrace;
  case '}': return RightBrace;
  case ';': return Semicolon;
  case ',': return Comma;
  case ':': return Colon;
  case '~': return BitNot;
  case '.': return peek() == '.' && eat(u"..") ? Ellipsis : Dot;
  case '`': return scan_template();
  case '#':
    if (!starts_identifier(peek_code_point()) && peek() != '\\') return Illegal;
    buffer_ = u"#";
    return scan_unusual_word(position_) == Illegal ? Illegal : PrivateName;
  default: return scan_operator(c);
  }
}

TokenType Lexer::scan_operator(char32_t first) {
  using enum TokenType;
  switch (first) {
  case '=':
    if (eat('>')) return Arrow;
    if (!eat('=')) return Assign;
    return eat('=') ? StrictEqual : Equal;
  case '!':
    if (!eat('=')) return Not;
    return eat('=') ? StrictNotEqual : NotEqual;
  case '<':
    if (eat('<')) return or_assignment(ShiftLeft);
    return eat('=') ? LessEqual : Less;
  case '>':
    if (eat('>')) return or_assignment(eat('>') ? ShiftRightUnsigned : ShiftRight);
    return eat('=') ? GreaterEqual : Greater;
  case '?':
    if (eat('?')) return or_assignment(Coalesce);
    return !is_ascii_digit(peek(1)) && eat('.') ? QuestionDot : Question;
  case '+': return eat('+') ? Increment : or_assignment(Plus);
  case '-': return eat('-') ? Decrement : or_assignment(Minus);
  case '*': return or_assignment(eat('*') ? Power : Star);
  case '&': return or_assignment(eat('&') ? And : BitAnd);
  case '|': return or_assignment(eat('|') ? Or : BitOr);
  case '/': return or_assignment(Slash);
  case '%': return or_assignment(Percent);
  case '^': return or_assignment(BitXor);
  default: return Illegal;
  }
}

TokenType Lexer::or_assignment(TokenType type) {
  return eat('=') ? static_cast<TokenType>(static_cast<int>(type) + assignment_offset) : type;
}

TokenType Lexer::scan_word() {
  const uint32_t start = position_;
  while (is_ascii_word_character(peek()))
    ++position_;
  if (peek() == '\\' || (peek() >= 0x80 && peek() != end_of_input)) {
    buffer_ = text_from(start);
    return scan_unusual_word(start);
  }
  token_->name = names_.intern(text_from(start));
  return is_reserved_word(token_->name->word) ? token_->name->word : TokenType::Identifier;
}

/// Continues a word that has escapes or characters outside ASCII, whose beginning is in the buffer.
TokenType Lexer::scan_unusual_word(uint32_t start) {
  while (true) {
    const auto allowed = position_ == start ? starts_identifier : continues_identifier;
    char32_t c = peek_code_point();
    if (eat('\\')) {
      token_->escaped = true;
      if (!eat('u')) return TokenType::Illegal;
      c = scan_unicode_escape();
      if (!allowed(c)) return TokenType::Illegal;
    } else if (allowed(c)) {
      position_ += utf16_length(c);
    } else {
      break;
    }
    append_code_point(buffer_, c);
  }
  if (position_ == start) return TokenType::Illegal;
  token_->name = names_.intern(buffer_);
  if (!is_reserved_word(token_->name->word)) return TokenType::Identifier;
  return token_->escaped ? TokenType::EscapedKeyword : token_->name->word;
}

} // namespace loopline::js::syntax
