// Any text either compiles to bytecode that the VM can trust, or is rejected at a place inside it.
#include "js/bytecode/opcodes.hpp"
#include "js/compiler/compiler.hpp"
#include "js/unicode/utf.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace {

using namespace loopline::js;

void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "Not so: %s\n", claim);
  std::abort();
}

bool lies_within(Span span, size_t size) {
  return span.begin <= span.end && span.end <= size;
}

/// Which offsets start an instruction.
std::vector<bool> find_instructions(const Code& code) {
  std::vector<bool> starts(code.words.size());
  for (size_t offset = 0; offset < starts.size();
       offset += instruction_length(static_cast<Opcode>(code.words[offset]))) {
    starts[offset] = true;
  }
  return starts;
}

void check_instruction(const Code& code, size_t offset, const std::vector<bool>& starts) {
  const auto opcode = static_cast<Opcode>(code.words[offset]);
  const bool is_loop = opcode == Opcode::Loop || opcode == Opcode::IdleLoop;
  size_t index = offset;
  for (const char letter : opcode_table[code.words[offset]].operands) {
    const auto operand = static_cast<uint32_t>(code.words[++index]);
    if (letter == 'r') require(operand < code.register_count, "a register is in the frame");
    if (letter == 'k') require(operand < code.constants.size(), "a constant exists");
    if (letter == 'c') require(operand < code.cache_count, "a cache exists");
    if (letter == 'j') {
      require(operand < starts.size() && starts[operand], "a jump lands on an instruction");
      require(is_loop == (operand <= offset), "only loops jump backwards");
    }
  }
}

void check_captures(const Code& maker, const std::vector<Capture>& captures) {
  for (const Capture& capture : captures) {
    require(capture.index < (capture.from_register ? maker.register_count : maker.captures.size()), "a box exists");
  }
}

void check_result(const CompileResult& result, size_t size, bool follows_evals);

void check_code(const Code& code, bool follows_evals) {
  const std::u16string& source = code.unit->source;
  const std::vector<bool> starts = find_instructions(code);
  for (size_t offset = 0; offset < starts.size(); ++offset) {
    if (starts[offset]) check_instruction(code, offset, starts);
  }
  for (const Handler& handler : code.handlers) {
    require(handler.begin <= handler.end && handler.end <= handler.target && starts.at(handler.target),
            "a handler follows what it protects");
  }
  require(lies_within(code.span, source.size()), "a function lies in the source");
  for (const Position& position : code.positions) {
    require(lies_within(position.span, source.size()) && lies_within(position.subject, source.size()),
            "a position lies in the source");
  }
  describe_subject(code, static_cast<uint32_t>(code.words.size() / 2));
  for (const auto& inner : code.functions) {
    check_captures(code, inner->captures);
    check_code(*inner, follows_evals);
  }
  for (const EvalSite& site : code.eval_sites)
    check_captures(code, site.captures);
  if (follows_evals && !code.eval_sites.empty()) {
    // The source itself is as good a text as any to evaluate there.
    const EvalSite& site = code.eval_sites.back();
    const CompileResult result = compile(source, {.goal = Goal::Eval, .eval_scope = site.scope});
    require(!result || (*result)->code->captures.size() == site.captures.size(), "eval code has its site's captures");
    check_result(result, source.size(), false);
  }
}

void check_result(const CompileResult& result, size_t size, bool follows_evals) {
  if (!result) return require(lies_within(result.error().span, size), "an error lies in the source");
  check_code(*(*result)->code, follows_evals);
  if ((*result)->module) check_code(*(*result)->module->hoisting, false);
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::u16string source = to_utf16({reinterpret_cast<const char*>(data), size});
  for (const Goal goal : {Goal::Script, Goal::Module, Goal::FunctionBody}) {
    const CompileOptions options{.goal = goal, .parameters = {u"a", u"require"}, .mark_statements = size % 2 == 0};
    check_result(compile(source, options), source.size(), true);
  }
  const std::u16string_view text = source;
  const CompileResult function = compile_dynamic_function(u"function", text.substr(0, size % 4), text);
  if (function) check_code(*(*function)->code, false);
  return 0;
}
