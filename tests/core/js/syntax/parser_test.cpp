#include "js/syntax/program.hpp"
#include "js/unicode/utf.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <string>

namespace {

using namespace loopline::js;

std::optional<CompileError> error_of(std::string_view source, Goal goal = Goal::Script) {
  syntax::Program program;
  return syntax::parse(to_utf16(source), {.goal = goal}, program);
}

} // namespace

// The fixture was recorded from Node 22.22.3. Each case is a line with a goal and a source, and a line with the
// message, after Node's carets where it prints some.
TEST_CASE("an early error has V8's message and place") {
  constexpr size_t goal_width = std::string_view("script ").size();
  std::ifstream fixture("tests/core/js/syntax/fixtures/early-errors.txt");
  REQUIRE(fixture.is_open());
  for (std::string line, expected; std::getline(fixture, line) && std::getline(fixture, expected);) {
    CAPTURE(line);
    const auto error = error_of(line.substr(goal_width), line.starts_with("module") ? Goal::Module : Goal::Script);
    REQUIRE(error.has_value());
    std::string carets;
    if (expected.starts_with(' ')) {
      carets = std::string(goal_width + error->span.begin, ' ') +
               std::string(error->span.end - error->span.begin, '^') + ' ';
    }
    CHECK(carets + error->message == expected);
  }
}

TEST_CASE("unusual scripts that Node accepts are accepted") {
  for (const char* source : {
           "#!/usr/bin/env node\r\n1",
           "\xEF\xBB\xBFlet caf\xC3\xA9 = 1",
           "<!-- old\n--> comments",
           "var let, yield, await, async, of, static; let\nin {}",
           "if (a) function f() {} else function g() {} l: function h() {}",
           "{ function f() {} function f() {} } try {} catch (e) { var e }",
           "for (async of => 1;;); for ((async) of x); for (var i = 0 in x);",
           "a\n++\nb; do ; while (0) c; x = y\n/z/g",
           "[{ a = 1, __proto__: b, __proto__: c }, (d), ...e.f] = g",
           "a ? b : c => d ? (e) : f; a?.5:1",
           "tag`\\u{`; f() = 1",
           "class A { static static; get; set\n*g() {} static async *#p() {} get #q() {} set #q(v) {} }",
       }) {
    CAPTURE(source);
    CHECK_FALSE(error_of(source).has_value());
  }
}

TEST_CASE("the goal decides what the top level may hold") {
  CHECK_FALSE(error_of("return new.target", Goal::FunctionBody).has_value());
  CHECK(error_of("return", Goal::Eval).has_value());
  CHECK_FALSE(error_of("for await (x of await y);", Goal::Module).has_value());
  CHECK(error_of("await y", Goal::FunctionBody).has_value());
}

TEST_CASE("a function body may not redeclare a given parameter with let") {
  const std::vector<std::u16string> parameters = {u"require"};
  syntax::Program program;
  const auto error = syntax::parse(u"let require", {.goal = Goal::FunctionBody, .parameters = parameters}, program);
  REQUIRE(error.has_value());
  CHECK(error->message == "Identifier 'require' has already been declared");
}

TEST_CASE("a long text deep inside arrow parameters is refused") {
  std::string source = '"' + std::string(30000, 'x') + '"';
  for (int depth = 0; depth < 100; ++depth)
    source = "(a = " + source + ") => a";
  const auto error = error_of(source);
  REQUIRE(error.has_value());
  CHECK(error->kind == CompileError::Kind::TooDeep);
}

TEST_CASE("arrows nested in parameters are not read an exponential number of times") {
  std::string source = "0";
  for (int depth = 0; depth < 100; ++depth)
    source = "(a = " + source + ") => a";
  CHECK_FALSE(error_of(source).has_value());
}
