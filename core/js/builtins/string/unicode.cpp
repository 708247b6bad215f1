// The methods that follow Unicode's rules: case, well-formedness, normalization and order.
#include "js/builtins/locale/locale_options.hpp"
#include "js/builtins/receiver.hpp"
#include "js/builtins/string/string.hpp"
#include "js/unicode/case.hpp"
#include "js/unicode/collator.hpp"
#include "js/unicode/normalizer.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/host.hpp"

#include <algorithm>

namespace loopline::js {
namespace {

/// A table that a realm reads from a resource on first use.
template <typename Table>
class Loaded final : public Cell {
public:
  explicit Loaded(std::string_view resource) : table_(resource) {}

  static Result<const Table*> get(VM& vm) {
    if (vm.realm_slot(&Table::resource_name).is_undefined()) {
      const Value loaded = Value::internal(vm.make<Loaded>(TRY(vm.host.resource(vm, Table::resource_name))));
      vm.realm_slot(&Table::resource_name) = loaded;
    }
    return &vm.realm_slot(&Table::resource_name).template as_internal<Loaded>()->table_;
  }

private:
  Table table_;
};

bool is_ascii(std::u16string_view text) {
  return std::ranges::all_of(text, [](char16_t unit) { return unit < 0x80; });
}

/// `this` as text, for a method that goes through all of it.
Result<std::u16string_view> read_this(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(this_string(vm, arguments))->view();
  TRY(vm.charge(std::ssize(text)));
  // One letter can have a capital of three.
  TRY(vm.check_memory(3 * static_cast<double>(text.size()) * sizeof(char16_t)));
  return text;
}

Result<Value> convert_case_in_locale(VM& vm, const Arguments& arguments,
                                     std::u16string (*convert)(std::u16string_view)) {
  const std::u16string_view text = TRY(read_this(vm, arguments));
  TRY(LocaleOptions::read(vm, method_name(arguments, "String"), arguments[0], {}));
  return vm.string(convert(text));
}

/// The place of the first lone surrogate at or after `index`, or the length.
std::size_t find_lone_surrogate(std::u16string_view text, std::size_t index) {
  while (index < text.size() && !is_surrogate(code_point_at(text, index))) {
    index += utf16_length(code_point_at(text, index));
  }
  return index;
}

Result<std::u32string> decompose(VM& vm, std::u16string_view text, bool compatibility = false) {
  // Up to 18 code points may stand for one.
  constexpr int bytes_per_unit = 18 * sizeof(char32_t);
  TRY(vm.check_memory(static_cast<double>(text.size()) * bytes_per_unit));
  TRY(vm.charge(std::int64_t{10} * std::ssize(text)));
  if (is_ascii(text)) return std::u32string(text.begin(), text.end());
  return TRY(Loaded<Normalizer>::get(vm))->decompose(text, compatibility);
}

/// https://tc39.es/ecma402/#sec-intl.collator
Result<CollationOptions> read_collation_options(VM& vm, const Arguments& arguments) {
  if (arguments.size() < 2) return CollationOptions();
  const LocaleOptions options =
      TRY(LocaleOptions::read(vm, method_name(arguments, "String"), arguments[1], arguments[2]));
  TRY(options.require("collation", {"default"}));
  TRY(options.require("ignorePunctuation", {"false"}));
  const bool numeric = to_boolean(TRY(options.value("numeric")));
  const std::string_view first = TRY(options.word("caseFirst", {"upper", "lower", "false"}));
  const std::string_view sensitivity = TRY(options.word("sensitivity", {"base", "accent", "case", "variant"}));
  return CollationOptions{.accents = sensitivity != "base" && sensitivity != "case",
                          .cases = sensitivity != "base" && sensitivity != "accent",
                          .capitals_first = first == "upper",
                          .numeric = numeric};
}

} // namespace

Result<Value> string_to_lower_case(VM& vm, const Arguments& arguments) {
  return vm.string(to_lowercase(TRY(read_this(vm, arguments))));
}

Result<Value> string_to_upper_case(VM& vm, const Arguments& arguments) {
  return vm.string(to_uppercase(TRY(read_this(vm, arguments))));
}

Result<Value> string_to_locale_lower_case(VM& vm, const Arguments& arguments) {
  return convert_case_in_locale(vm, arguments, to_lowercase);
}

Result<Value> string_to_locale_upper_case(VM& vm, const Arguments& arguments) {
  return convert_case_in_locale(vm, arguments, to_uppercase);
}

Result<Value> string_is_well_formed(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(read_this(vm, arguments));
  return Value::boolean(find_lone_surrogate(text, 0) == text.size());
}

Result<Value> string_to_well_formed(VM& vm, const Arguments& arguments) {
  std::u16string text(TRY(read_this(vm, arguments)));
  for (std::size_t index = find_lone_surrogate(text, 0); index < text.size();
       index = find_lone_surrogate(text, index)) {
    text[index] = replacement_character;
  }
  return vm.string(text);
}

Result<Value> string_normalize(VM& vm, const Arguments& arguments) {
  const std::u16string_view text = TRY(read_this(vm, arguments));
  const std::string form = arguments[0].is_undefined() ? "NFC" : TRY(to_text(vm, arguments[0]));
  if (form != "NFC" && form != "NFD" && form != "NFKC" && form != "NFKD") {
    return vm.range_error("The normalization form should be one of NFC, NFD, NFKC, NFKD.");
  }
  if (is_ascii(text)) return vm.string(text);
  std::u32string normal = TRY(decompose(vm, text, form.contains('K')));
  if (form.contains('C')) normal = TRY(Loaded<Normalizer>::get(vm))->compose(normal);
  std::u16string units;
  for (const char32_t c : normal) {
    append_code_point(units, c);
  }
  return vm.string(units);
}

Result<Value> string_locale_compare(VM& vm, const Arguments& arguments) {
  const std::u16string_view left = TRY(this_string(vm, arguments))->view();
  const std::u16string_view right = TRY(to_string(vm, arguments[0]))->view();
  const CollationOptions options = TRY(read_collation_options(vm, arguments));
  const CollationWeights* weights =
      is_ascii(left) && is_ascii(right) ? nullptr : TRY(Loaded<CollationWeights>::get(vm));
  const std::u32string decomposed_left = TRY(decompose(vm, left));
  return Value::integer(collate(decomposed_left, TRY(decompose(vm, right)), weights, options));
}

} // namespace loopline::js
