#pragma once

#include <string>
#include <string_view>

namespace loopline::js {

/// The shortest decimal text that reads back as `number`. https://tc39.es/ecma262/#sec-numeric-types-number-tostring
std::string number_to_string(double number);

/// NaN unless all of `text`, white space aside, is a number. https://tc39.es/ecma262/#sec-stringtonumber
double string_to_number(std::u16string_view text);

/// The decimal number that `text` starts with, or NaN. https://tc39.es/ecma262/#sec-parsefloat-string
double parse_float(std::u16string_view text);

/// The integer that `text` starts with, or NaN. Radix 0 means 10, or 16 after `0x`.
/// https://tc39.es/ecma262/#sec-parseint-string-radix
double parse_int(std::u16string_view text, int radix);

/// The radix that a leading `0x`, `0o` or `0b` names, and otherwise 10.
int radix_of_prefix(std::u16string_view text);

} // namespace loopline::js
