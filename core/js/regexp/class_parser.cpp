#include "js/regexp/class_parser.hpp"

#include "js/unicode/ascii.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/property.hpp"

#include <utility>

namespace loopline::js::regexp {
namespace {

constexpr std::string_view invalid_operation = "Invalid set operation in character class";
constexpr std::string_view invalid_character = "Invalid character in character class";
constexpr std::string_view unterminated = "Unterminated character class";

// Costly steps count towards the size of a pattern, so that the limit on size also bounds the time to parse it.
constexpr std::size_t size_of_case_search = 10;
constexpr std::size_t ranges_moved_per_size = 4096;

/// From the first and last character of each range.
CodePointSet set_of_ranges(std::u16string_view bounds) {
  CodePointSet set;
  for (std::size_t index = 0; index < bounds.size(); index += 2) {
    set.add(bounds[index], bounds[index + 1]);
  }
  return set;
}

const CodePointSet& spaces() {
  static const CodePointSet set = [] {
    CodePointSet found = line_terminators();
    for (char32_t c = 0; c <= 0xFFFF; ++c) {
      if (is_whitespace(c)) found.add(c);
    }
    return found;
  }();
  return set;
}

} // namespace

CodePointSet line_terminators() {
  return set_of_ranges(u"\n\n\r\r\u2028\u2029");
}

CodePointSet ClassParser::with_cases(CodePointSet set) const {
  const Flags flags = scanner_.flags();
  if (!flags.has(Flag::IgnoreCase)) return set;
  if (!set.empty() && set.ranges().back().last >= 0x80) scanner_.grow(size_of_case_search);
  return close_over_case(std::move(set), flags.folding());
}

CodePointSet ClassParser::range(char32_t first, char32_t last) const {
  CodePointSet set;
  set.add(first, last);
  return with_cases(std::move(set));
}

ClassSet ClassParser::parse_class() {
  scanner_.descend();
  const bool negated = scanner_.accept(u"^");
  ClassSet set = parse_union();
  if (!scanner_.accept(u"]")) scanner_.fail(unterminated);
  scanner_.ascend();
  if (!negated) return set;
  if (set.may_contain_strings) scanner_.fail("Negated character class may contain strings");
  return {.code_points = set.code_points.complement()};
}

bool ClassParser::at_operator() const {
  return has_set_syntax() && (scanner_.looking_at(u"&&") || scanner_.looking_at(u"--"));
}

ClassSet ClassParser::parse_union() {
  ClassSet result;
  for (bool first = true; !scanner_.at_end() && scanner_.peek() != ']'; first = false) {
    Operand operand = parse_operand();
    if (at_operator()) {
      if (first) return parse_operations(std::move(operand.set));
      scanner_.fail(invalid_operation);
    }
    if (scanner_.peek() == '-' && (has_set_syntax() || scanner_.peek(1) != ']')) parse_range_end(operand);
    if (at_operator()) scanner_.fail(invalid_operation);
    if (operand.character && has_set_syntax() && scanner_.peek() == '-') scanner_.fail("Invalid character class");
    result.code_points.add(operand.set.code_points);
    scanner_.grow(operand.set.code_points.ranges().size() * result.code_points.ranges().size() / ranges_moved_per_size);
    result.strings.merge(operand.set.strings);
    result.may_contain_strings |= operand.set.may_contain_strings;
  }
  return result;
}

void ClassParser::parse_range_end(Operand& first) {
  scanner_.take();
  const Operand last = parse_operand();
  if (first.character && last.character) {
    if (*first.character > *last.character) return scanner_.fail("Range out of order in character class");
    first.set.code_points = range(*first.character, *last.character);
    return;
  }
  if (scanner_.strict()) scanner_.fail("Invalid character class");
  first.set.code_points.add('-');
  first.set.code_points.add(last.set.code_points);
}

ClassSet ClassParser::parse_operations(ClassSet left) {
  const bool intersects = scanner_.looking_at(u"&&");
  while (scanner_.accept(intersects ? u"&&" : u"--")) {
    if (intersects && scanner_.peek() == '&') scanner_.fail(invalid_character);
    const ClassSet right = parse_operand().set;
    scanner_.grow(left.code_points.ranges().size() + left.strings.size());
    left.code_points =
        intersects ? left.code_points.intersection(right.code_points) : left.code_points.without(right.code_points);
    std::erase_if(left.strings, [&](const auto& string) { return right.strings.contains(string) != intersects; });
    if (intersects) left.may_contain_strings &= right.may_contain_strings;
  }
  if (!scanner_.at_end() && scanner_.peek() != ']') scanner_.fail(invalid_operation);
  return left;
}

ClassParser::Operand ClassParser::parse_operand() {
  if (has_set_syntax() && scanner_.accept(u"[")) return {.set = parse_class()};
  if (has_set_syntax() && scanner_.accept(u"\\q{")) return {.set = parse_strings()};
  if (auto set = parse_class_escape(true)) return {.set = std::move(*set)};
  const char32_t c = parse_character();
  return {.set = {.code_points = range(c, c)}, .character = c};
}

char32_t ClassParser::parse_character() {
  if (scanner_.at_end()) scanner_.fail(unterminated);
  if (scanner_.accept(u"\\")) return scanner_.take_escape(true);
  const char32_t c = scanner_.take();
  if (has_set_syntax()) {
    if (is_one_of(c, "()[]{}/-|")) scanner_.fail(invalid_character);
    if (c == scanner_.peek() && is_one_of(c, "&!#$%*+,.:;<=>?@^`~")) scanner_.fail(invalid_operation);
  }
  return c;
}

ClassSet ClassParser::parse_strings() {
  ClassSet set;
  for (bool more = true; more; more = scanner_.take() == '|') {
    std::u32string string;
    while (!scanner_.at_end() && !is_one_of(scanner_.peek(), "|}")) {
      string.push_back(parse_character());
    }
    add_string(set, std::move(string));
  }
  return set;
}

void ClassParser::add_string(ClassSet& set, std::u32string string) const {
  if (string.size() == 1) return set.code_points.add(range(string.front(), string.front()));
  if (scanner_.flags().has(Flag::IgnoreCase)) {
    for (char32_t& c : string) {
      c = canonicalize(c, CaseFolding::Unicode);
    }
  }
  scanner_.grow(string.size());
  set.strings.insert(std::move(string));
  set.may_contain_strings = true;
}

std::optional<ClassSet> ClassParser::parse_class_escape(bool in_class) {
  const char32_t letter = scanner_.peek(1);
  if (scanner_.peek() != '\\' || !is_one_of(letter, scanner_.strict() ? "dDsSwWpP" : "dDsSwW")) return std::nullopt;
  scanner_.take();
  scanner_.take();
  const bool negated = is_ascii_upper(letter);
  CodePointSet set;
  switch (to_ascii_lower(letter)) {
  case 'd': set = set_of_ranges(u"09"); break;
  case 's': set = spaces(); break;
  case 'w': set = with_cases(set_of_ranges(u"09AZ__az")); break;
  default: return parse_property(negated, in_class);
  }
  return ClassSet{.code_points = negated ? set.complement() : set};
}

ClassSet ClassParser::parse_property(bool negated, bool in_class) {
  std::string expression;
  const bool opened = scanner_.accept(u"{");
  while (scanner_.peek() < 0x80 && scanner_.peek() != '}') {
    expression.push_back(static_cast<char>(scanner_.take()));
  }
  const auto property = opened && scanner_.accept(u"}") ? UnicodeProperty::find(expression) : std::nullopt;
  if (!property || (property->has_strings && (negated || !has_set_syntax()))) {
    scanner_.fail(in_class ? "Invalid property name in character class" : "Invalid property name");
    return {};
  }

  const std::string_view resource = load_(property->resource_name);
  ClassSet set{.code_points = property->code_points(resource), .may_contain_strings = property->has_strings};
  scanner_.grow(set.code_points.ranges().size());
  for (std::u32string& string : property->strings(resource)) {
    add_string(set, std::move(string));
  }
  // With `u` the complement is taken before cases are added, and with `v` after.
  if (negated && !has_set_syntax()) set.code_points = set.code_points.complement();
  set.code_points = with_cases(std::move(set.code_points));
  if (negated && has_set_syntax()) set.code_points = set.code_points.complement();
  return set;
}

} // namespace loopline::js::regexp
