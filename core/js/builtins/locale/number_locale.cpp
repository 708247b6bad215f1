#include "js/builtins/locale/number_locale.hpp"

#include "js/builtins/locale/locale_options.hpp"
#include "js/builtins/receiver.hpp"
#include "js/numeric/decimal.hpp"
#include "js/unicode/ascii.hpp"
#include "js/vm/bigint.hpp"

#include <algorithm>
#include <cmath>

namespace loopline::js {
namespace {

struct Currency {
  std::string_view code;
  std::string_view symbol;
  int fraction_digits = 2;
};

constexpr Currency currencies[] = {
    {"USD", "$"},   {"EUR", "€"},  {"GBP", "£"},   {"JPY", "¥", 0}, {"INR", "₹"},   {"CNY", "CN¥"}, {"KRW", "₩", 0},
    {"CAD", "CA$"}, {"AUD", "A$"}, {"NZD", "NZ$"}, {"BRL", "R$"},   {"MXN", "MX$"}, {"HKD", "HK$"}, {"ILS", "₪"},
};

constexpr std::array<std::string_view, 5> short_scales{"", "K", "M", "B", "T"};
constexpr std::array<std::string_view, 5> long_scales{"", " thousand", " million", " billion", " trillion"};

struct DigitRange {
  int least = 0;
  int most = 0;
};

class NumberFormat {
public:
  Result<void> read(VM& vm, const LocaleOptions& options) {
    TRY(options.require("numberingSystem", {"latn"}));
    TRY(options.require("currencyDisplay", {"symbol"}));
    TRY(options.require("currencySign", {"standard"}));
    TRY(options.require("roundingMode", {"halfExpand"}));
    TRY(options.require("roundingPriority", {"auto"}));
    TRY(options.require("roundingIncrement", {"1"}));
    TRY(options.require("trailingZeroDisplay", {"auto"}));
    TRY(read_style(vm, options));
    TRY(read_notation(options));
    TRY(read_digits(vm, options));
    sign_display_ = TRY(options.word("signDisplay", {"auto", "never", "always", "exceptZero", "negative"}));
    return {};
  }

  [[nodiscard]] std::string format(Decimal number, bool negative) const {
    if (percent_ && !number.digits.empty()) number.point += 2;
    int scale = 0;
    if (scales_ != nullptr) {
      scale = std::clamp((number.point - 1) / 3, 0, 4);
      number.point -= 3 * scale;
    }
    round(number);
    if (scales_ != nullptr && number.point > 3 && scale < 4) {
      number.point -= 3;
      ++scale;
    }
    std::string digits =
        grouped(number.positional(significant_ ? std::max(significant_->least - number.point, 0) : fraction_.least));
    if (scales_ != nullptr) digits += (*scales_)[scale];
    return decorate(digits, negative, number.digits.empty());
  }

  [[nodiscard]] std::string decorate(const std::string& digits, bool negative, bool zero) const {
    const bool unsigned_zero = sign_display_ == "exceptZero" || sign_display_ == "negative";
    const bool shows_plus = sign_display_ == "always" || sign_display_ == "exceptZero";
    std::string sign = negative ? "-" : "+";
    if (sign_display_ == "never" || (zero && unsigned_zero) || (!negative && !shows_plus)) sign.clear();
    return sign + std::string(symbol_) + digits + (percent_ ? "%" : "");
  }

private:
  Result<void> read_style(VM& vm, const LocaleOptions& options) {
    const std::string_view style = TRY(options.word("style", {"decimal", "percent", "currency", "unit"}));
    if (style == "unit") return options.refuse("style: 'unit'");
    percent_ = style == "percent";
    if (percent_) fraction_ = {};
    if (style != "currency") return {};

    const Value given = TRY(options.value("currency"));
    if (given.is_undefined()) return vm.type_error("Currency code is required with currency style.");
    const std::string code = TRY(to_text(vm, given));
    for (const Currency& currency : currencies) {
      if (!std::ranges::equal(code, currency.code, {}, to_ascii_upper)) continue;
      symbol_ = currency.symbol;
      fraction_ = {.least = currency.fraction_digits, .most = currency.fraction_digits};
      return {};
    }
    return options.refuse("currency: '" + code + "'", "currency: 'USD'");
  }

  Result<void> read_notation(const LocaleOptions& options) {
    const std::string_view notation =
        TRY(options.word("notation", {"standard", "scientific", "engineering", "compact"}));
    const bool spelled_out = TRY(options.word("compactDisplay", {"short", "long"})) == "long" && symbol_.empty();
    if (notation == "compact" && !percent_) {
      scales_ = spelled_out ? &long_scales : &short_scales;
      least_grouped_ = 5;
    } else if (!notation.empty() && notation != "standard") {
      return options.refuse("notation: '" + std::string(notation) + "'");
    }
    const Value grouping = TRY(options.value("useGrouping"));
    if (grouping.is_undefined()) return {};
    if (!to_boolean(grouping)) {
      least_grouped_ = std::numeric_limits<std::size_t>::max();
      return {};
    }
    const std::string_view when = TRY(options.word("useGrouping", {"min2", "auto", "always", "true"}));
    if (when != "auto") least_grouped_ = when == "min2" ? 5 : 4;
    return {};
  }

  /// https://tc39.es/ecma402/#sec-setnfdigitoptions
  Result<void> read_digits(VM& vm, const LocaleOptions& options) {
    least_whole_ = TRY(options.integer("minimumIntegerDigits", 1, 21)).value_or(1);
    const auto least_significant = TRY(options.integer("minimumSignificantDigits", 1, 21));
    const auto most_significant = TRY(options.integer("maximumSignificantDigits", least_significant.value_or(1), 21));
    if (least_significant || most_significant) {
      significant_ = {.least = least_significant.value_or(1), .most = most_significant.value_or(21)};
      return {};
    }
    const auto least = TRY(options.integer("minimumFractionDigits", 0, 100));
    const auto most = TRY(options.integer("maximumFractionDigits", 0, 100));
    if (least && most && *least > *most) return vm.range_error("maximumFractionDigits value is out of range.");
    keeps_two_digits_ = scales_ != nullptr && !least && !most;
    if (keeps_two_digits_) fraction_ = {};
    fraction_.most = most.value_or(std::max(fraction_.most, least.value_or(0)));
    fraction_.least = least.value_or(std::min(fraction_.least, fraction_.most));
    return {};
  }

  void round(Decimal& number) const {
    const int digits = significant_ ? significant_->most : number.point + fraction_.most;
    number.round_to(keeps_two_digits_ ? std::max(digits, 2) : digits);
  }

  [[nodiscard]] std::string grouped(const std::string& number) const {
    const std::size_t point = std::min(number.find('.'), number.size());
    const std::string whole = std::string(std::max(least_whole_, point) - point, '0') + number.substr(0, point);
    std::string text;
    for (std::size_t index = 0; index < whole.size(); ++index) {
      if (index > 0 && (whole.size() - index) % 3 == 0 && whole.size() >= least_grouped_) text.push_back(',');
      text.push_back(whole[index]);
    }
    return text + number.substr(point);
  }

  std::string_view symbol_;
  std::string_view sign_display_;
  bool percent_ = false;
  /// The suffixes of compact notation, or null.
  const std::array<std::string_view, 5>* scales_ = nullptr;
  bool keeps_two_digits_ = false;
  std::size_t least_whole_ = 1;
  std::size_t least_grouped_ = 4;
  DigitRange fraction_{.least = 0, .most = 3};
  std::optional<DigitRange> significant_;
};

Result<Decimal> decimal_of(VM& vm, const BigInt& value) {
  std::string digits = TRY(bigint_to_string(vm, value)).substr(value.is_negative ? 1 : 0);
  const auto point = static_cast<int>(digits.size());
  digits.erase(digits.find_last_not_of('0') + 1);
  return Decimal{.digits = std::move(digits), .point = point};
}

} // namespace

Result<Value> format_number_in_locale(VM& vm, Value numeric, const Arguments& arguments) {
  std::string method = method_name(arguments, numeric.is_bigint() ? "BigInt" : "Number");
  NumberFormat format;
  TRY(format.read(vm, TRY(LocaleOptions::read(vm, std::move(method), arguments[0], arguments[1]))));
  if (numeric.is_bigint()) {
    return vm.string(format.format(TRY(decimal_of(vm, *numeric.as_bigint())), numeric.as_bigint()->is_negative));
  }
  const double number = numeric.as_number();
  if (std::isnan(number)) return vm.string(format.decorate("NaN", false, true));
  if (std::isinf(number)) return vm.string(format.decorate("∞", number < 0, false));
  return vm.string(format.format(Decimal::shortest(number), std::signbit(number)));
}

} // namespace loopline::js
