// Source text to bytecode.
#pragma once

#include "js/bytecode/code.hpp"
#include "js/syntax/compile_error.hpp"
#include "js/syntax/goal.hpp"

#include <expected>
#include <memory>
#include <string>
#include <vector>

namespace loopline::js {

/// Awaits that older V8s put into async generators.
struct ExtraAwaits {
  bool on_delegated_value = false; ///< `yield*` awaited each value before passing it on.
  bool on_falling_off = false;     ///< Reaching the end of the body was `return undefined`, which awaits.

  bool operator==(const ExtraAwaits&) const = default;
};

struct CompileOptions {
  std::string name;
  Goal goal = Goal::Script;
  /// Code that is not the program's is strict. In Origin::Builtin, `callFunction(f, thisValue, ...arguments)` is a
  /// plain call that a program cannot intercept.
  Origin origin = Origin::Program;
  std::vector<std::u16string> parameters;
  bool mark_statements = false; ///< Emit Statement instructions and Code::locals, for tracing.
  std::shared_ptr<const EvalScope> eval_scope;
  ExtraAwaits extra_awaits;
};

using CompileResult = std::expected<std::shared_ptr<const Unit>, CompileError>;

CompileResult compile(std::u16string source, const CompileOptions& options);

/// Compiles the text of `new Function` and its kin, where `prefix` is "function", "async function*" and so on, into an
/// indirect eval whose value is the function. https://tc39.es/ecma262/#sec-createdynamicfunction
CompileResult compile_dynamic_function(std::u16string_view prefix, std::u16string_view parameters,
                                       std::u16string_view body);

/// How V8 names the subject of the instruction at `offset` in a TypeError, such as "user.save" or "f(...).then".
/// Empty if the instruction has none.
std::string describe_subject(const Code& code, std::uint32_t offset);

} // namespace loopline::js
