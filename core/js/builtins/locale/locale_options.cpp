#include "js/builtins/locale/locale_options.hpp"

#include "js/unicode/ascii.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

bool is_tag_character(char c) {
  return is_ascii_letter(c) || is_ascii_digit(c) || c == '-';
}

bool is_english(std::string_view tag) {
  // "default" is well formed and names no language, so it is a common way to ask for the default one.
  constexpr std::array<std::string_view, 3> english{"en", "en-us", "default"};
  return std::ranges::any_of(english, [tag](auto known) { return std::ranges::equal(tag, known, {}, to_ascii_lower); });
}

} // namespace

Result<LocaleOptions> LocaleOptions::read(VM& vm, std::string method, Value locales, Value options) {
  LocaleOptions result;
  result.vm_ = &vm;
  result.method_ = std::move(method);
  result.options_ = options;
  TRY(result.check_locales(locales));
  if (options.is_null()) return vm.type_error(result.method_ + " called on null or undefined");
  return result;
}

Result<void> LocaleOptions::check_locales(Value locales) const {
  if (locales.is_undefined()) return {};
  if (!locales.is_string()) {
    Object* list = TRY(to_object(*vm_, locales));
    if (TRY(length_of_array_like(*vm_, list)) == 0) return {};
    locales = TRY(get(*vm_, list, PropertyKey::from_index(0)));
    if (!locales.is_string() && !locales.is_object()) return vm_->type_error("Language ID should be string or object.");
  }
  const std::string tag = TRY(to_text(*vm_, locales));
  if (tag.empty() || !std::ranges::all_of(tag, is_tag_character)) {
    return vm_->range_error("Incorrect locale information provided");
  }
  if (!is_english(tag)) return refuse("the locale '" + tag + "'", "the locale 'en-US'");
  return {};
}

Result<Value> LocaleOptions::value(std::string_view name) const {
  if (options_.is_undefined()) return Value::undefined();
  return get(*vm_, options_, name);
}

Result<std::string_view> LocaleOptions::word(std::string_view name, Words allowed) const {
  const Value given = TRY(value(name));
  if (given.is_undefined()) return std::string_view();
  const std::string text = TRY(to_text(*vm_, given));
  const auto* found = std::ranges::find(allowed, text);
  if (found != allowed.end()) return *found;
  return vm_->range_error("Value " + text + " out of range for " + method_ + " options property " + std::string(name));
}

Result<std::optional<int>> LocaleOptions::integer(std::string_view name, int least, int most) const {
  const Value given = TRY(value(name));
  if (given.is_undefined()) return std::nullopt;
  const double number = TRY(to_number(*vm_, given));
  if (number >= least && number <= most) return static_cast<int>(number);
  return vm_->range_error(std::string(name) + " value is out of range.");
}

Result<void> LocaleOptions::require(std::string_view name, Words supported) const {
  const Value given = TRY(value(name));
  if (given.is_undefined()) return {};
  const std::string text = TRY(to_text(*vm_, given));
  if (std::ranges::find(supported, text) != supported.end()) return {};
  const auto setting = [name](std::string_view word) { return std::string(name) + ": '" + std::string(word) + "'"; };
  return refuse(setting(text), supported.size() > 0 ? setting(*supported.begin()) : "");
}

Thrown LocaleOptions::refuse(std::string_view what, std::string_view hint) const {
  return vm_->refuse(method_ + " with " + std::string(what), hint);
}

} // namespace loopline::js
