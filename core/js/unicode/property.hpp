#pragma once

#include "js/unicode/code_point_set.hpp"

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace loopline::js {

/// A set that `\p{…}` can name. Its name is known to the engine, and its members are in a resource.
struct UnicodeProperty {
  std::string_view resource_name;
  std::size_t index = 0;
  bool has_strings = false;

  /// Looks up what stands between the braces, such as `Lu` or `Script=Greek`.
  static std::optional<UnicodeProperty> find(std::string_view expression);

  /// The members of one code point, given the contents of the resource.
  [[nodiscard]] CodePointSet code_points(std::string_view resource) const;
  /// The members of several code points, given the contents of the resource.
  [[nodiscard]] std::vector<std::u32string> strings(std::string_view resource) const;
};

} // namespace loopline::js
