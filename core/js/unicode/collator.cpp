#include "js/unicode/collator.hpp"

#include "js/unicode/ascii.hpp"

#include <algorithm>
#include <string>

namespace loopline::js {
namespace {

constexpr std::string_view ascii_order =
    "\t\n\v\f\r _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
constexpr char32_t capital = 64;
constexpr char32_t first_unlisted_letter = 0x10000;

/// The weights of a text at each level. A level only breaks the ties of those before it.
class SortKey {
public:
  SortKey(std::u32string_view text, const CollationWeights* weights, CollationOptions options)
      : weights_(weights), options_(options) {
    while (!text.empty()) {
      const std::size_t digits = options.numeric ? std::min(text.find_first_not_of(U"0123456789"), text.size()) : 0;
      if (digits > 0) {
        add_number(text.substr(0, digits));
      } else {
        add_character(text.front());
      }
      text.remove_prefix(std::max<std::size_t>(digits, 1));
    }
  }

  /// The levels in turn, with a separator that is lighter than any weight.
  [[nodiscard]] std::u32string joined() const { return letters_ + U'\0' + accents_ + U'\0' + variants_; }

private:
  void add_number(std::u32string_view digits) {
    digits.remove_prefix(std::min(digits.find_first_not_of(U'0'), digits.size()));
    add_character('0');
    letters_.push_back(static_cast<char32_t>(digits.size() + 1));
    letters_ += digits;
  }

  void add_character(char32_t c) {
    if (weights_ == nullptr) {
      const std::size_t place = ascii_order.find(static_cast<char>(to_ascii_lower(c)));
      if (place != std::string_view::npos)
        add(static_cast<char32_t>(place + 1), 1, is_ascii_upper(c) ? capital + 1 : 1);
      return;
    }
    const std::u32string_view elements = weights_->find(c);
    if (elements.empty()) add(first_unlisted_letter + c, 1, 1);
    for (std::size_t index = 0; index + 2 < elements.size(); index += 3) {
      add(elements[index], elements[index + 1], elements[index + 2]);
    }
  }

  void add(char32_t letter, char32_t accent, char32_t variant) {
    if (letter != 0) letters_.push_back(letter);
    if (accent != 0 && options_.accents) accents_.push_back(accent);
    if (!options_.cases || (options_.accents ? accent : letter) == 0) return;
    const char32_t weight = options_.accents ? variant : (variant & capital) + 1;
    variants_.push_back(options_.capitals_first ? weight ^ capital : weight);
  }

  const CollationWeights* weights_;
  CollationOptions options_;
  std::u32string letters_;
  std::u32string accents_;
  std::u32string variants_;
};

} // namespace

int collate(std::u32string_view left, std::u32string_view right, const CollationWeights* weights,
            CollationOptions options) {
  return std::clamp(SortKey(left, weights, options).joined().compare(SortKey(right, weights, options).joined()), -1, 1);
}

} // namespace loopline::js
