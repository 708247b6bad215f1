#pragma once

#include "js/regexp/flags.hpp"
#include "js/regexp/pattern.hpp"

#include <expected>
#include <string>
#include <string_view>

namespace loopline::js::regexp {

/// The tree of a pattern, or V8's reason for rejecting it. https://tc39.es/ecma262/#sec-patterns
std::expected<Pattern, std::string_view> parse_pattern(std::u16string_view source, Flags flags,
                                                       const LoadResource& load);

/// Words a reason from `parse_pattern` as V8 does.
std::string syntax_error_message(std::u16string_view source, std::u16string_view flags, std::string_view reason);

} // namespace loopline::js::regexp
