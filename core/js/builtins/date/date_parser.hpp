#pragma once

#include <string_view>

namespace loopline::js {

/// The time value of an ISO 8601 text or of the looser forms that V8 accepts, or NaN. Local time is UTC.
/// https://tc39.es/ecma262/#sec-date.parse
double parse_date(std::u16string_view text);

} // namespace loopline::js
