// What patterns match is checked against Node in tests/corpus/builtins. These are the limits that Node does not have.
#include "js/regexp/matcher.hpp"
#include "js/regexp/parser.hpp"
#include "js/regexp/regexp.hpp"

#include <doctest/doctest.h>

namespace loopline::js::regexp {
namespace {

struct Search {
  Outcome outcome;
  std::size_t work;
};

std::string_view no_resource(std::string_view) {
  return {};
}

Search search(std::u16string_view source, std::u16string_view subject, std::size_t allowance) {
  const Program program = compile(*parse_pattern(source, {}, no_resource), {});
  std::size_t work = 0;
  Matcher matcher([&](std::size_t steps) { return (work += steps) <= allowance; });
  const Outcome outcome = matcher.search(program, subject, 0, false);
  return {.outcome = outcome, .work = work};
}

std::vector<std::string_view> resources_of(std::u16string_view source, std::u16string_view flags) {
  std::vector<std::string_view> names;
  const auto load = [&names](std::string_view name) { return no_resource(names.emplace_back(name)); };
  REQUIRE(parse_pattern(source, *Flags::parse(flags), load).has_value());
  return names;
}

TEST_CASE("catastrophic backtracking stops soon after its allowance is spent") {
  const auto [outcome, work] = search(u"^(a+)+$", std::u16string(64, u'a') + u"!", 100'000);
  CHECK(outcome == Outcome::OutOfWork);
  CHECK(work < 110'000);
}

TEST_CASE("each further character doubles the work of a catastrophic pattern") {
  const std::size_t shorter = search(u"^(a+)+$", u"aaaaaaaaaaaa!", 10'000'000).work;
  const std::size_t longer = search(u"^(a+)+$", u"aaaaaaaaaaaaa!", 10'000'000).work;
  CHECK(static_cast<double>(longer) / static_cast<double>(shorter) == doctest::Approx(2).epsilon(0.01));
}

TEST_CASE("an anchored pattern does not scan the subject") {
  const auto [outcome, work] = search(u"^b", std::u16string(100'000, u'a'), 1'000'000);
  CHECK(outcome == Outcome::NoMatch);
  CHECK(work < 10);
}

TEST_CASE("too many open choices end the search") {
  CHECK(search(u"(?:a?|){2000000000}b", u"b", 1'000'000'000).outcome == Outcome::OutOfStack);
}

TEST_CASE("deep nesting is a syntax error") {
  const auto nested = [](std::size_t depth) { return std::u16string(depth, u'(') + std::u16string(depth, u')'); };
  CHECK_FALSE(check_syntax(nested(200), u"").has_value());
  CHECK(check_syntax(nested(100'000), u"").value_or("").ends_with(": Stack overflow"));
  CHECK(check_syntax(std::u16string(100'000, u'['), u"v").value_or("").ends_with(": Stack overflow"));
}

TEST_CASE("only a property escape asks for a resource") {
  CHECK(resources_of(u"[\\wé]\\s(?<名>σ)", u"iu").empty());
  CHECK(resources_of(u"\\p{Script=Greek}", u"u") == std::vector<std::string_view>{"unicode/scripts"});
}

} // namespace
} // namespace loopline::js::regexp
