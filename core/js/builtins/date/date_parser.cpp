#include "js/builtins/date/date_parser.hpp"

#include "js/builtins/date/calendar.hpp"
#include "js/numeric/number_text.hpp"
#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace loopline::js {
namespace {

struct Zone {
  std::string_view name;
  int hours;
};

constexpr std::array<Zone, 12> zones{{
    {"z", 0},
    {"ut", 0},
    {"utc", 0},
    {"gmt", 0},
    {"edt", -4},
    {"est", -5},
    {"cdt", -5},
    {"cst", -6},
    {"mdt", -6},
    {"mst", -7},
    {"pdt", -7},
    {"pst", -8},
}};

/// A run of digits, a word, a comment in parentheses or one other character. Empty at the end of the text.
struct Token {
  std::u16string_view text;

  static bool is_word_part(char32_t c) { return c >= 'A' && !is_whitespace(c); }

  static Token first_of(std::u16string_view text) {
    if (text.empty()) return {};
    std::size_t length = 1;
    for (int depth = text[0] == '(' ? 1 : 0; length < text.size(); ++length) {
      const char16_t c = text[length];
      if (depth > 0) {
        depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
      } else if (!(is_ascii_digit(text[0]) && is_ascii_digit(c)) && !(is_word_part(text[0]) && is_word_part(c))) {
        break;
      }
    }
    return {text.substr(0, length)};
  }

  [[nodiscard]] bool is_number() const { return !text.empty() && is_ascii_digit(text[0]); }
  [[nodiscard]] bool is_word() const { return !text.empty() && is_word_part(text[0]); }
  [[nodiscard]] bool is_sign() const { return is("+") || is("-"); }
  [[nodiscard]] int sign() const { return is("-") ? -1 : 1; }
  [[nodiscard]] bool is(std::string_view word) const {
    return std::ranges::equal(text, word, {}, to_ascii_lower, to_ascii_lower);
  }

  /// Digits after the ninth significant one are dropped.
  [[nodiscard]] int number() const {
    return static_cast<int>(string_to_number(text.substr(std::min(text.find_first_not_of(u'0'), text.size()), 9)));
  }

  /// The value of digits that follow a decimal point.
  [[nodiscard]] int milliseconds() const {
    std::u16string digits(text);
    digits.resize(3, u'0');
    return Token{digits}.number();
  }
};

/// Reads as much as fits ISO 8601, and then the rest by V8's rules of thumb.
class DateParser {
public:
  explicit DateParser(std::u16string_view text) : rest_(text.substr(0, text.find(u'\0'))) {}

  std::optional<double> parse() {
    if (read_iso_date()) {
      if (accept("t") && !read_iso_time()) return std::nullopt;
      is_iso_ = rest_.empty();
    }
    seen_number_ = !date_.empty();
    while (!rest_.empty()) {
      if (!read_loosely(take())) return std::nullopt;
    }
    return compose();
  }

private:
  [[nodiscard]] Token peek() const { return Token::first_of(rest_); }

  Token take() {
    const Token token = peek();
    rest_.remove_prefix(token.text.size());
    return token;
  }

  bool accept(std::string_view word) {
    if (!peek().is(word)) return false;
    take();
    return true;
  }

  bool read_fixed(std::vector<int>& into, std::size_t digits, int least, int most) {
    const Token token = peek();
    if (!token.is_number() || token.text.size() != digits || token.number() < least || token.number() > most) {
      return false;
    }
    into.push_back(take().number());
    return true;
  }

  bool read_iso_date() {
    if (peek().is_sign()) {
      const int sign = take().sign();
      if (!read_fixed(date_, 6, 0, 999'999)) return false;
      date_[0] *= sign;
      if (sign < 0 && date_[0] == 0) {
        date_.clear();
        return false;
      }
    } else if (!read_fixed(date_, 4, 0, 9999)) {
      return false;
    }
    return !accept("-") || (read_fixed(date_, 2, 1, 12) && (!accept("-") || read_fixed(date_, 2, 1, 31)));
  }

  bool read_iso_time() {
    if (!read_fixed(time_, 2, 0, 24) || !accept(":") || !read_fixed(time_, 2, 0, 59)) return false;
    if (accept(":")) {
      if (!read_fixed(time_, 2, 0, 59)) return false;
      if (accept(".") && !read_milliseconds()) return false;
    }
    if (!accept("z") && peek().is_sign()) {
      const int sign = take().sign();
      std::vector<int> parts;
      if (read_fixed(parts, 4, 0, 2359)) {
        parts = {parts[0] / 100, parts[0] % 100};
      } else if (!read_fixed(parts, 2, 0, 23) || !accept(":") || !read_fixed(parts, 2, 0, 59)) {
        return false;
      }
      if (parts[1] > 59) return false;
      offset_ = {.sign = sign, .hours = parts[0], .minutes = parts[1]};
    }
    return rest_.empty();
  }

  bool read_milliseconds() {
    if (!peek().is_number()) return false;
    time_.push_back(take().milliseconds());
    return true;
  }

  bool read_loosely(Token token) {
    if (token.is_number()) return read_number(token.number());
    if (token.is_word()) return read_word(token);
    const bool is_utc = offset_ && offset_->hours == 0 && offset_->minutes == 0;
    if (token.is_sign() && (is_utc || !time_.empty())) return read_offset(token.sign());
    return !seen_number_ || !(token.is_sign() || token.is(")"));
  }

  bool read_number(int number) {
    seen_number_ = true;
    if (accept(":")) {
      time_.push_back(number);
      if (accept(":")) {
        time_.push_back(0);
        return time_.size() == 2;
      }
      accept(".");
      return time_.size() <= time_parts;
    }
    const bool ends_time = !time_.empty() && time_.size() < time_parts && number < (time_.size() < 3 ? 60 : 1000);
    const bool has_fraction = accept(".") && ends_time;
    if (!has_fraction && offset_ && !offset_->minutes && number < 60) {
      offset_->minutes = number;
      return true;
    }
    if (ends_time) {
      time_.push_back(number);
      if (has_fraction && !read_milliseconds()) return false;
      time_.resize(time_parts);
      return has_fraction || rest_.empty() || trim_start(rest_) != rest_ || peek().is("z") || peek().is_sign();
    }
    date_.push_back(number);
    accept("-");
    return date_.size() <= 3;
  }

  bool read_word(Token word) {
    if (!time_.empty() && (word.is("am") || word.is("pm"))) {
      half_day_ = word.is("pm") ? 12 : 0;
      return true;
    }
    for (std::size_t month = 0; month < month_names.size(); ++month) {
      if (!Token{word.text.substr(0, 3)}.is(month_names[month].substr(0, 3))) continue;
      named_month_ = static_cast<int>(month) + 1;
      accept("-");
      return true;
    }
    // Other words, such as the weekday, are skipped until the first number.
    if (!seen_number_) return !peek().is_number();
    const auto zone = std::ranges::find_if(zones, [word](const Zone& zone) { return word.is(zone.name); });
    if (zone == zones.end()) return false;
    offset_ = {.sign = 1, .hours = zone->hours, .minutes = 0};
    return true;
  }

  bool read_offset(int sign) {
    seen_number_ = true;
    const Token digits = peek().is_number() ? take() : Token();
    const int number = digits.number();
    if (peek().is(":")) {
      offset_ = {.sign = sign, .hours = number};
      return true;
    }
    const bool has_minutes = digits.text.size() > 2;
    offset_ = {.sign = sign, .hours = has_minutes ? number / 100 : number, .minutes = has_minutes ? number % 100 : 0};
    return digits.is_number() && digits.text.size() <= 4;
  }

  static bool is_day(int number) { return number >= 1 && number <= 31; }

  /// Year, month and day. A part that is missing counts as 1, so that a missing year is 2001.
  std::array<int, 3> ordered_date() {
    date_.resize(3, 1);
    const bool year_first = is_iso_ || !is_day(date_[0]);
    if (named_month_) return {date_[year_first ? 0 : 1], *named_month_, date_[year_first ? 1 : 0]};
    return year_first ? std::array{date_[0], date_[1], date_[2]} : std::array{date_[2], date_[0], date_[1]};
  }

  std::optional<double> compose() {
    if (date_.empty()) return std::nullopt;
    auto [year, month, day] = ordered_date();
    if (!is_iso_ && year >= 0 && year < 100) year += year < 50 ? 2000 : 1900;
    if (month < 1 || month > 12 || !is_day(day)) return std::nullopt;

    time_.resize(time_parts);
    if (half_day_) {
      if (time_[0] > 12) return std::nullopt;
      time_[0] = (time_[0] % 12) + *half_day_;
    }
    const bool in_day = time_[0] < 24 && time_[1] < 60 && time_[2] < 60 && time_[3] < 1000;
    if (!in_day && time_ != std::vector{24, 0, 0, 0}) return std::nullopt;

    DateFields fields{};
    std::ranges::copy(std::array{year, month - 1, day, time_[0], time_[1], time_[2], time_[3]}, fields.begin());
    const double offset = offset_ ? offset_->sign * ((offset_->hours * 60.0) + offset_->minutes.value_or(0)) : 0;
    return make_date(fields) - (offset * milliseconds_per_minute);
  }

  struct Offset {
    int sign;
    int hours;
    /// Nothing while the minutes of `+hh:mm` are still to come.
    std::optional<int> minutes;
  };

  static constexpr std::size_t time_parts = 4;

  std::u16string_view rest_;
  std::vector<int> date_;
  std::vector<int> time_;
  std::optional<int> named_month_;
  std::optional<int> half_day_;
  std::optional<Offset> offset_;
  bool is_iso_ = false;
  bool seen_number_ = false;
};

} // namespace

double parse_date(std::u16string_view text) {
  return time_clip(DateParser(text).parse().value_or(std::numeric_limits<double>::quiet_NaN()));
}

} // namespace loopline::js
