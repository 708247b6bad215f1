#include "js/bytecode/opcodes.hpp"
#include "js/compiler/compiler.hpp"
#include "js/unicode/utf.hpp"

#include <doctest/doctest.h>

#include <string>

namespace {

using namespace loopline::js;

CompileResult compile_body(std::string_view source, bool mark_statements = false) {
  return compile(to_utf16(source),
                 {.goal = Goal::FunctionBody, .parameters = {u"a", u"b"}, .mark_statements = mark_statements});
}

/// The names of the top level's instructions, each followed by a space.
std::string instructions_of(std::string_view source, bool mark_statements = false) {
  const CompileResult result = compile_body(source, mark_statements);
  REQUIRE(result.has_value());
  const std::vector<int32_t>& words = (*result)->code->words;
  std::string names;
  for (size_t offset = 0; offset < words.size(); offset += instruction_length(static_cast<Opcode>(words[offset]))) {
    if (words[offset] != static_cast<int32_t>(Opcode::Statement)) names.append(opcode_table[words[offset]].name) += ' ';
  }
  return names;
}

bool uses(std::string_view source, std::string_view instruction) {
  return instructions_of(source).contains(instruction);
}

std::string repeat(std::string_view text, size_t count) {
  std::string result;
  for (; count > 0; --count)
    result += text;
  return result;
}

std::string subject_of(std::string_view call) {
  const CompileResult result = compile_body(call);
  REQUIRE(result.has_value());
  const Code& code = *(*result)->code;
  // The last two instructions are the call and ReturnUndefined.
  return describe_subject(code, static_cast<uint32_t>(code.words.size() - 2));
}

} // namespace

TEST_CASE("a loop over local variables needs no moves, boxes or checks") {
  CHECK(instructions_of("let sum = 0; for (let i = 0; i < 9; i++) sum += i * a;") ==
        "LoadInt LoadInt JumpLessInt Multiply Add Increment Loop ReturnUndefined ");
}

TEST_CASE("only a captured variable gets a box") {
  CHECK(instructions_of("return () => b") == "NewBox NewClosure Return ReturnUndefined ");
}

TEST_CASE("the dead zone is checked only where it can be reached") {
  CHECK(uses("x; let x", "CheckInitialized"));
  CHECK(uses("switch (a) { case 0: let x; case 1: x }", "CheckInitialized"));
  CHECK_FALSE(uses("let x; while (a) { const y = x; x = y }", "CheckInitialized"));
}

TEST_CASE("an operand is copied only if a later one assigns to it") {
  CHECK(uses("return a + (a = 1)", "Move"));
  CHECK_FALSE(uses("return a + (b = 1)", "Move"));
}

TEST_CASE("only a loop that does nothing but count can be skipped") {
  CHECK(uses("for (let i = 0; i < 10 ** 9; i++) {}", "SkipCounting"));
  CHECK(uses("while (a <= b) a += 1", "SkipCounting"));
  CHECK_FALSE(uses("for (let i = 0; i < a; i++) b++", "SkipCounting"));
  CHECK_FALSE(uses("for (let i = 0; i < i; i++);", "SkipCounting"));
  CHECK_FALSE(uses("for (const i = 0; i < 9; i++);", "SkipCounting"));
}

TEST_CASE("a loop is idle only if its text changes nothing") {
  CHECK(uses("while (!a.done);", "IdleLoop"));
  CHECK_FALSE(uses("while (a) a = a.next", "IdleLoop"));
  CHECK_FALSE(uses("while (a());", "IdleLoop"));
}

TEST_CASE("marking statements adds nothing else") {
  const char* source = "let x; for (const y of a) { if (y) break; try { x = y } finally { b(x) } }";
  CHECK(instructions_of(source, true) == instructions_of(source));
}

TEST_CASE("chains and ladders of any length compile") {
  constexpr size_t length = 20000;
  for (const char* link : {"+a", "&&a", "??a", ",a", ".b", "?.b", ".then()", "[0]", "``", "?a:a", "<a"}) {
    CAPTURE(link);
    CHECK(compile_body("if (a" + repeat(link, length) + ");").has_value());
  }
  CHECK(compile_body(repeat("if (a); else ", length) + ";").has_value());
}

TEST_CASE("nesting is accepted up to the limit and refused past it") {
  struct Nesting {
    const char* opener;
    const char* core;
    const char* closer;
  };
  for (const auto& [opener, core, closer] : std::initializer_list<Nesting>{{"[", "", "]"},
                                                                           {"(", "a", ")"},
                                                                           {"{", "", "}"},
                                                                           {"a(", "", ")"},
                                                                           {"!", "a", ""},
                                                                           {"a=", "a", ""},
                                                                           {"()=>", "a", ""},
                                                                           {"new ", "a", ""},
                                                                           {"`${", "a", "}`"},
                                                                           {"if(a)", ";", ""},
                                                                           {"for(b of a){", "", "}"},
                                                                           {"function f(){", "a", "}"}}) {
    CAPTURE(opener);
    CHECK(compile_body(repeat(opener, max_syntax_nesting) + core + repeat(closer, max_syntax_nesting)).has_value());
    const CompileResult deeper = compile_body(repeat(opener, max_syntax_nesting + 1) + core);
    REQUIRE_FALSE(deeper.has_value());
    CHECK(deeper.error().kind == CompileError::Kind::TooDeep);
  }
}

TEST_CASE("a small source that would multiply into a huge unit is refused") {
  const CompileResult result = compile_body(repeat("with (a) ", 900) + "{" + repeat("b;", 2500) + "}");
  REQUIRE_FALSE(result.has_value());
  CHECK(result.error().kind == CompileError::Kind::TooDeep);
}

TEST_CASE("the parts of a dynamic function cannot spill into each other") {
  CHECK(compile_dynamic_function(u"function", u"a, b // comment", u"return a // comment").has_value());
  CHECK_FALSE(compile_dynamic_function(u"function", u"/*", u"*/) {").has_value());
  CHECK_FALSE(compile_dynamic_function(u"function", u"", u"}); (function () {").has_value());
}

TEST_CASE("a callee is named as Node names it") {
  CHECK(subject_of("a.b . c()") == "a.b.c");
  CHECK(subject_of("a(1, 2).then()") == "a(...).then");
  CHECK(subject_of("a['b'][0][b]()") == "a.b[0][b]");
  CHECK(subject_of("(a + b + 1)()") == "(a + b + 1)");
  CHECK(subject_of("[1, 'x'].y()") == "[1,\"x\"].y");
  CHECK(subject_of("new a().b()") == "(intermediate value).b");
}
