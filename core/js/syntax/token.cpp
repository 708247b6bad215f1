#include "js/syntax/token.hpp"

#include <algorithm>
#include <array>

namespace loopline::js::syntax {
namespace {

struct TokenInfo {
  std::string_view text;
  int precedence;
};

constexpr std::array tokens = {
#define X(name, text, precedence) TokenInfo{text, precedence},
    LOOPLINE_TOKENS(X)
#undef X
};

} // namespace

std::string_view token_text(TokenType type) {
  return tokens[static_cast<size_t>(type)].text;
}

int binary_precedence(TokenType type) {
  return tokens[static_cast<size_t>(type)].precedence;
}

TokenType find_word(std::u16string_view text) {
  constexpr size_t longest_word = 11;
  if (text.size() < 2 || text.size() > longest_word) return TokenType::Identifier;
  for (auto index = static_cast<size_t>(TokenType::In); index < tokens.size(); ++index) {
    const std::string_view word = tokens[index].text;
    if (word.size() == text.size() && std::equal(word.begin(), word.end(), text.begin())) {
      return static_cast<TokenType>(index);
    }
  }
  return TokenType::Identifier;
}

} // namespace loopline::js::syntax
