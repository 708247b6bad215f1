#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace loopline::js::regexp {

/// V8's message for the first error in a regular expression literal, or nothing when it is valid.
std::optional<std::string> check_syntax(std::u16string_view pattern, std::u16string_view flags);

} // namespace loopline::js::regexp
