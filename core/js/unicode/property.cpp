#include "js/unicode/property.hpp"

#include "js/unicode/packed.hpp"

#include <array>

namespace loopline::js {
namespace {

#include "js/unicode/generated/property_names.inc"

struct Family {
  /// The spellings of what comes before the value.
  std::string_view prefixes;
  std::string_view values;
  std::string_view resource_name;
  bool has_strings = false;
};

constexpr std::array families{
    Family{",gc=,General_Category=", packed_category_names, "unicode/categories"},
    Family{"", packed_binary_names, "unicode/binary-properties"},
    Family{"sc=,Script=", packed_script_names, "unicode/scripts"},
    Family{"scx=,Script_Extensions=", packed_script_names, "unicode/script-extensions"},
    Family{"", packed_emoji_names, "unicode/emoji", true},
};

/// The place of `name` in a list with spaces between entries and commas between the aliases of one.
std::optional<std::size_t> index_in(std::string_view list, std::string_view name) {
  for (std::size_t index = 0;;) {
    const std::size_t end = list.find_first_of(", ");
    if (list.substr(0, end) == name) return index;
    if (end == std::string_view::npos) return std::nullopt;
    if (list[end] == ' ') ++index;
    list.remove_prefix(end + 1);
  }
}

} // namespace

std::optional<UnicodeProperty> UnicodeProperty::find(std::string_view expression) {
  const std::size_t value_start = expression.find('=') + 1;
  for (const Family& family : families) {
    if (!index_in(family.prefixes, expression.substr(0, value_start))) continue;
    if (const auto index = index_in(family.values, expression.substr(value_start))) {
      return UnicodeProperty{.resource_name = family.resource_name, .index = *index, .has_strings = family.has_strings};
    }
  }
  return std::nullopt;
}

CodePointSet UnicodeProperty::code_points(std::string_view resource) const {
  return unpack_set(resource_table(resource, 2 * index));
}

std::vector<std::u32string> UnicodeProperty::strings(std::string_view resource) const {
  return unpack_sequences(resource_table(resource, (2 * index) + 1));
}

} // namespace loopline::js
