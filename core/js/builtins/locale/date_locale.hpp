#pragma once

#include "js/builtins/locale/locale_options.hpp"

namespace loopline::js {

/// What a method of Date shows when the options name no part.
enum class DateParts : std::uint8_t { Date, Time, Both };

/// The en-US pattern, for `format_date`, that the options ask for. https://tc39.es/ecma402/#sec-createdatetimeformat
Result<std::string> locale_date_pattern(VM& vm, const LocaleOptions& options, DateParts parts);

} // namespace loopline::js
