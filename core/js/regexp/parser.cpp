#include "js/regexp/parser.hpp"

#include "js/regexp/class_parser.hpp"
#include "js/regexp/scanner.hpp"
#include "js/unicode/utf.hpp"

#include <algorithm>
#include <utility>

namespace loopline::js::regexp {
namespace {

constexpr int max_groups = 32'768;

/// A reference may come before its group, so the groups are counted before parsing.
struct GroupCensus {
  int count = 0;
  bool has_names = false;
};

GroupCensus count_groups(std::u16string_view source, Flags flags) {
  GroupCensus census;
  int class_depth = 0;
  for (Scanner scanner(source, flags, false); !scanner.at_end();) {
    const char32_t c = scanner.take();
    if (c == '\\') scanner.take();
    if (c == '[' && (class_depth == 0 || flags.has(Flag::UnicodeSets))) ++class_depth;
    if (c == ']' && class_depth > 0) --class_depth;
    if (c != '(' || class_depth > 0) continue;
    const bool named = scanner.looking_at(u"?<") && !is_one_of(scanner.peek(2), "=!");
    census.has_names |= named;
    if (named || scanner.peek() != '?') ++census.count;
  }
  return census;
}

Term set_term(CodePointSet set) {
  return {.kind = Term::Kind::Set, .set = std::move(set)};
}

Term assertion_term(Assertion assertion) {
  return {.kind = Term::Kind::Assertion, .assertion = assertion};
}

/// A sequence or choice of one term is that term.
Term unwrap(Term list) {
  if (list.children.size() != 1) return list;
  return std::move(list.children.front());
}

struct Bounds {
  int min;
  int max;
};

class Parser {
public:
  Parser(std::u16string_view source, Flags flags, const LoadResource& load)
      : census_(count_groups(source, flags)), scanner_(source, flags, census_.has_names), classes_(scanner_, load) {}

  std::expected<Pattern, std::string_view> parse() {
    pattern_.root = parse_disjunction();
    if (!scanner_.at_end()) scanner_.fail("Unmatched ')'");
    if (!referenced_names_.empty()) resolve_names(pattern_.root);
    if (!scanner_.error().empty()) return std::unexpected(scanner_.error());
    return std::move(pattern_);
  }

private:
  Term parse_disjunction() {
    Term choice{.kind = Term::Kind::Choice};
    for (bool more = true; more; more = scanner_.accept(u"|")) {
      Term sequence;
      while (!scanner_.at_end() && !is_one_of(scanner_.peek(), "|)")) {
        sequence.children.push_back(parse_term());
        scanner_.grow(1);
      }
      choice.children.push_back(unwrap(std::move(sequence)));
      scanner_.grow(1);
    }
    return unwrap(std::move(choice));
  }

  Term parse_term() {
    const bool multiline = scanner_.flags().has(Flag::Multiline);
    if (scanner_.accept(u"^")) return assertion_term(multiline ? Assertion::LineStart : Assertion::InputStart);
    if (scanner_.accept(u"$")) return assertion_term(multiline ? Assertion::LineEnd : Assertion::InputEnd);
    if (scanner_.accept(u"\\b")) return assertion_term(Assertion::WordBoundary);
    if (scanner_.accept(u"\\B")) return assertion_term(Assertion::NotWordBoundary);

    const int first_group = pattern_.group_count;
    const bool looks_ahead = scanner_.looking_at(u"(?=") || scanner_.looking_at(u"(?!");
    const bool looks_behind = scanner_.looking_at(u"(?<=") || scanner_.looking_at(u"(?<!");
    Term atom = parse_atom();
    const auto bounds = parse_quantifier();
    if (!bounds) return atom;
    if (looks_behind || (looks_ahead && scanner_.strict())) scanner_.fail("Invalid quantifier");
    Term repeat{.kind = Term::Kind::Repeat,
                .greedy = !scanner_.accept(u"?"),
                .min = bounds->min,
                .max = bounds->max,
                .group = first_group,
                .group_count = pattern_.group_count - first_group};
    repeat.children.push_back(std::move(atom));
    return repeat;
  }

  std::optional<Bounds> parse_quantifier() {
    if (scanner_.accept(u"*")) return Bounds{.min = 0, .max = unbounded};
    if (scanner_.accept(u"+")) return Bounds{.min = 1, .max = unbounded};
    if (scanner_.accept(u"?")) return Bounds{.min = 0, .max = 1};
    const auto bounds = parse_braces();
    if (bounds && bounds->min > bounds->max) scanner_.fail("numbers out of order in {} quantifier");
    if (!bounds && scanner_.strict() && scanner_.peek() == '{') scanner_.fail("Incomplete quantifier");
    return bounds;
  }

  std::optional<Bounds> parse_braces() {
    const std::size_t start = scanner_.position();
    if (!scanner_.accept(u"{")) return std::nullopt;
    if (const auto min = scanner_.take_number()) {
      const int max = scanner_.accept(u",") ? scanner_.take_number().value_or(unbounded) : *min;
      if (scanner_.accept(u"}")) return Bounds{.min = *min, .max = max};
    }
    scanner_.rewind(start);
    return std::nullopt;
  }

  Term parse_atom() {
    if (scanner_.accept(u"(")) return parse_group();
    if (scanner_.accept(u"[")) return class_term(classes_.parse_class());
    if (auto set = classes_.parse_class_escape(false)) return class_term(std::move(*set));
    if (scanner_.accept(u"\\")) return parse_escape();
    if (scanner_.accept(u".")) {
      return set_term((scanner_.flags().has(Flag::DotAll) ? CodePointSet() : line_terminators()).complement());
    }
    if (is_one_of(scanner_.peek(), "*+?") || parse_braces()) scanner_.fail("Nothing to repeat");
    if (scanner_.strict() && is_one_of(scanner_.peek(), "{}]")) scanner_.fail("Lone quantifier brackets");
    return character_term(scanner_.take());
  }

  Term parse_group() {
    Term group = parse_group_opening();
    scanner_.descend();
    group.children.push_back(parse_disjunction());
    scanner_.ascend();
    if (!scanner_.accept(u")")) scanner_.fail("Unterminated group");
    if (group.kind == Term::Kind::Sequence) return unwrap(std::move(group));
    return group;
  }

  Term parse_group_opening() {
    if (scanner_.accept(u"?:")) return {};
    if (scanner_.accept(u"?=")) return {.kind = Term::Kind::Lookaround};
    if (scanner_.accept(u"?!")) return {.kind = Term::Kind::Lookaround, .negated = true};
    if (scanner_.accept(u"?<=")) return {.kind = Term::Kind::Lookaround, .behind = true};
    if (scanner_.accept(u"?<!")) return {.kind = Term::Kind::Lookaround, .behind = true, .negated = true};

    const int group = pattern_.group_count++;
    if (group >= max_groups) scanner_.fail("Too many captures");
    if (scanner_.accept(u"?<")) {
      std::u16string name = scanner_.take_group_name();
      if (group_named(name) != 0) scanner_.fail("Duplicate capture group name");
      pattern_.names.push_back({.name = std::move(name), .group = group});
    } else if (scanner_.accept(u"?")) {
      scanner_.fail("Invalid group");
    }
    return {.kind = Term::Kind::Group, .group = group};
  }

  Term parse_escape() {
    if (scanner_.has_names() && scanner_.accept(u"k")) {
      if (!scanner_.accept(u"<")) scanner_.fail("Invalid named reference");
      referenced_names_.push_back(scanner_.take_group_name());
      return {.kind = Term::Kind::BackReference, .group = -static_cast<int>(referenced_names_.size())};
    }
    const std::size_t start = scanner_.position();
    if (const auto group = scanner_.peek() == '0' ? std::nullopt : scanner_.take_number()) {
      if (*group <= census_.count) return {.kind = Term::Kind::BackReference, .group = *group};
      if (scanner_.strict()) scanner_.fail("Invalid escape");
      scanner_.rewind(start);
    }
    return character_term(scanner_.take_escape(false));
  }

  Term character_term(char32_t c) { return set_term(classes_.range(c, c)); }

  /// A class with strings is a choice that tries the longest first.
  Term class_term(ClassSet set) {
    Term choice{.kind = Term::Kind::Choice};
    for (const std::u32string& string : set.strings) {
      if (string.empty()) continue;
      Term& sequence = choice.children.emplace_back();
      for (const char32_t c : string) {
        sequence.children.push_back(character_term(c));
      }
    }
    choice.children.push_back(set_term(std::move(set.code_points)));
    if (set.strings.contains(U"")) choice.children.emplace_back();
    return unwrap(std::move(choice));
  }

  /// Until here a reference by name has a negative number, which counts into `referenced_names_`.
  void resolve_names(Term& term) {
    if (term.kind == Term::Kind::BackReference && term.group < 0) {
      term.group = group_named(referenced_names_[-term.group - 1]);
      if (term.group == 0) scanner_.fail("Invalid named capture referenced");
    }
    for (Term& child : term.children) {
      resolve_names(child);
    }
  }

  [[nodiscard]] int group_named(const std::u16string& name) const {
    const auto found = std::ranges::find(pattern_.names, name, &GroupName::name);
    return found == pattern_.names.end() ? 0 : found->group;
  }

  GroupCensus census_;
  Scanner scanner_;
  ClassParser classes_;
  Pattern pattern_;
  std::vector<std::u16string> referenced_names_;
};

} // namespace

std::expected<Pattern, std::string_view> parse_pattern(std::u16string_view source, Flags flags,
                                                       const LoadResource& load) {
  return Parser(source, flags, load).parse();
}

std::string syntax_error_message(std::u16string_view source, std::u16string_view flags, std::string_view reason) {
  return "Invalid regular expression: /" + to_utf8(source) + "/" + to_utf8(flags) + ": " + std::string(reason);
}

} // namespace loopline::js::regexp
