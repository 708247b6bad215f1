#pragma once

#include "js/bytecode/code.hpp"

#include <cstdint>
#include <string_view>

namespace loopline::js::syntax {

// Every token: its name, its text, and its precedence if it is a binary operator. The order within each group is
// relied on by the range tests below.
// clang-format off
#define LOOPLINE_TOKENS(X)                                                                                             \
  X(End, "", 0) X(Illegal, "", 0) X(Identifier, "", 0) X(PrivateName, "", 0) X(EscapedKeyword, "", 0)                  \
  X(Number, "", 0) X(BigInt, "", 0) X(String, "", 0) X(RegExp, "", 0) X(TemplateSpan, "", 0) X(TemplateTail, "", 0)    \
  /* Punctuation */                                                                                                    \
  X(LeftParen, "(", 0) X(RightParen, ")", 0) X(LeftBracket, "[", 0) X(RightBracket, "]", 0)                            \
  X(LeftBrace, "{", 0) X(RightBrace, "}", 0) X(Dot, ".", 0) X(Ellipsis, "...", 0) X(QuestionDot, "?.", 0)              \
  X(Semicolon, ";", 0) X(Comma, ",", 0) X(Colon, ":", 0) X(Question, "?", 0) X(Arrow, "=>", 0)                         \
  X(Not, "!", 0) X(BitNot, "~", 0) X(Increment, "++", 0) X(Decrement, "--", 0)                                         \
  /* Operators that combine with `=` */                                                                                \
  X(Coalesce, "??", 1) X(Or, "||", 2) X(And, "&&", 3) X(BitOr, "|", 4) X(BitXor, "^", 5) X(BitAnd, "&", 6)             \
  X(ShiftLeft, "<<", 9) X(ShiftRight, ">>", 9) X(ShiftRightUnsigned, ">>>", 9) X(Plus, "+", 10) X(Minus, "-", 10)      \
  X(Star, "*", 11) X(Slash, "/", 11) X(Percent, "%", 11) X(Power, "**", 12)                                            \
  /* Assignments, in the same order */                                                                                 \
  X(CoalesceAssign, "?\?=", 0) X(OrAssign, "||=", 0) X(AndAssign, "&&=", 0) X(BitOrAssign, "|=", 0)                    \
  X(BitXorAssign, "^=", 0) X(BitAndAssign, "&=", 0) X(ShiftLeftAssign, "<<=", 0) X(ShiftRightAssign, ">>=", 0)         \
  X(ShiftRightUnsignedAssign, ">>>=", 0) X(PlusAssign, "+=", 0) X(MinusAssign, "-=", 0) X(StarAssign, "*=", 0)         \
  X(SlashAssign, "/=", 0) X(PercentAssign, "%=", 0) X(PowerAssign, "**=", 0) X(Assign, "=", 0)                         \
  /* Comparisons */                                                                                                    \
  X(Equal, "==", 7) X(NotEqual, "!=", 7) X(StrictEqual, "===", 7) X(StrictNotEqual, "!==", 7)                          \
  X(Less, "<", 8) X(Greater, ">", 8) X(LessEqual, "<=", 8) X(GreaterEqual, ">=", 8)                                    \
  /* Reserved words */                                                                                                 \
  X(In, "in", 8) X(Instanceof, "instanceof", 8) X(Break, "break", 0) X(Case, "case", 0) X(Catch, "catch", 0)           \
  X(Class, "class", 0) X(Const, "const", 0) X(Continue, "continue", 0) X(Debugger, "debugger", 0)                      \
  X(Default, "default", 0) X(Delete, "delete", 0) X(Do, "do", 0) X(Else, "else", 0) X(Enum, "enum", 0)                 \
  X(Export, "export", 0) X(Extends, "extends", 0) X(False, "false", 0) X(Finally, "finally", 0) X(For, "for", 0)       \
  X(Function, "function", 0) X(If, "if", 0) X(Import, "import", 0) X(New, "new", 0) X(Null, "null", 0)                 \
  X(Return, "return", 0) X(Super, "super", 0) X(Switch, "switch", 0) X(This, "this", 0) X(Throw, "throw", 0)           \
  X(True, "true", 0) X(Try, "try", 0) X(Typeof, "typeof", 0) X(Var, "var", 0) X(Void, "void", 0)                       \
  X(While, "while", 0) X(With, "with", 0)                                                                              \
  /* Identifiers that strict code reserves */                                                                          \
  X(Implements, "implements", 0) X(Interface, "interface", 0) X(Let, "let", 0) X(Package, "package", 0)                \
  X(Private, "private", 0) X(Protected, "protected", 0) X(Public, "public", 0) X(Static, "static", 0)                  \
  X(Yield, "yield", 0)                                                                                                 \
  /* Identifiers with a meaning in some places */                                                                      \
  X(Arguments, "arguments", 0) X(As, "as", 0) X(Async, "async", 0) X(Await, "await", 0)                                \
  X(Constructor, "constructor", 0) X(Eval, "eval", 0) X(From, "from", 0) X(Get, "get", 0) X(Meta, "meta", 0)           \
  X(Of, "of", 0) X(Proto, "__proto__", 0) X(Prototype, "prototype", 0) X(Set, "set", 0) X(Target, "target", 0)         \
  X(Undefined, "undefined", 0)
// clang-format on

/// The kinds of token. Those after `With` are words only: their tokens have the type `Identifier`.
enum class TokenType : uint8_t {
#define X(name, text, precedence) name,
  LOOPLINE_TOKENS(X)
#undef X
};

/// How the token is spelled; empty for literals and identifiers.
std::string_view token_text(TokenType type);
/// How tightly a binary operator binds; 0 for any other token.
int binary_precedence(TokenType type);
/// The word spelled `text`, or `Identifier`.
TokenType find_word(std::u16string_view text);

constexpr bool is_reserved_word(TokenType type) {
  return type >= TokenType::In && type <= TokenType::With;
}
constexpr bool is_strict_reserved_word(TokenType type) {
  return type >= TokenType::Implements && type <= TokenType::Yield;
}
constexpr bool is_eval_or_arguments(TokenType type) {
  return type == TokenType::Eval || type == TokenType::Arguments;
}
constexpr bool is_logical(TokenType type) {
  return type >= TokenType::Coalesce && type <= TokenType::And;
}
constexpr bool is_assignment(TokenType type) {
  return type >= TokenType::CoalesceAssign && type <= TokenType::Assign;
}

/// The distance from a binary operator to its compound assignment.
inline constexpr int assignment_offset =
    static_cast<int>(TokenType::CoalesceAssign) - static_cast<int>(TokenType::Coalesce);

/// `+` for `+=`.
constexpr TokenType operator_of_assignment(TokenType type) {
  return static_cast<TokenType>(static_cast<int>(type) - assignment_offset);
}

/// An interned identifier or string value.
struct NameEntry {
  std::u16string_view text;
  /// Counts up from 0 in one parse.
  uint32_t id = 0;
  /// The keyword with this spelling, or `Identifier`.
  TokenType word = TokenType::Identifier;
};

/// Names of one parse are equal exactly when their pointers are.
using Name = const NameEntry*;

/// One token, with its decoded value.
struct Token : Span {
  TokenType type = TokenType::End;
  bool newline_before = false;
  /// Whether a word was written with `\u` escapes.
  bool escaped = false;
  /// A word, a string's or template's value, a BigInt's digits or a regular expression's pattern.
  Name name = nullptr;
  double number = 0;
  /// What is wrong with an `Illegal` token, with a number or string in strict code, or with an untagged template.
  const char* problem = nullptr;
  Span problem_span;
};

} // namespace loopline::js::syntax
