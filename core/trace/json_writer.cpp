#include "trace/json_writer.hpp"

#include <algorithm>
#include <cmath>

namespace loopline::trace {

JsonWriter::Scope JsonWriter::object(std::string_view name) {
  begin(name);
  text_ += '{';
  return {text_, '}'};
}

JsonWriter::Scope JsonWriter::array(std::string_view name) {
  begin(name);
  text_ += '[';
  return {text_, ']'};
}

void JsonWriter::string(std::string_view name, std::string_view value) {
  begin(name);
  quote(value);
}

void JsonWriter::optional_string(std::string_view name, std::string_view value) {
  if (!value.empty()) string(name, value);
}

void JsonWriter::number(std::string_view name, double value) {
  constexpr double largest = 9e15;
  const long long thousandths = std::isnan(value) ? 0 : std::llround(std::min(std::abs(value), largest) * 1000);
  begin(name);
  if (value < 0) text_ += '-';
  text_ += std::to_string(thousandths / 1000);
  if (thousandths % 1000 == 0) return;
  text_ += '.';
  text_ += std::to_string(1000 + thousandths % 1000).substr(1);
}

void JsonWriter::boolean(std::string_view name, bool value) {
  begin(name);
  text_ += value ? "true" : "false";
}

void JsonWriter::null(std::string_view name) {
  begin(name);
  text_ += "null";
}

void JsonWriter::begin(std::string_view name) {
  if (!text_.empty() && text_.back() != '{' && text_.back() != '[') text_ += ',';
  if (name.empty()) return;
  quote(name);
  text_ += ':';
}

void JsonWriter::quote(std::string_view value) {
  constexpr std::string_view hex_digits = "0123456789abcdef";
  text_ += '"';
  for (const char character : value) {
    const auto byte = static_cast<unsigned char>(character);
    if (character == '\n') {
      text_ += "\\n";
    } else if (byte < ' ') {
      text_ += "\\u00";
      text_ += hex_digits[byte / 16];
      text_ += hex_digits[byte % 16];
    } else {
      if (character == '"' || character == '\\') text_ += '\\';
      text_ += character;
    }
  }
  text_ += '"';
}

} // namespace loopline::trace
