#pragma once

#include "js/syntax/compile_error.hpp"
#include "js/syntax/goal.hpp"
#include "js/syntax/scope_tree.hpp"

#include <optional>
#include <span>
#include <string>

namespace loopline::js::syntax {

/// How to read a source text.
struct ParseOptions {
  Goal goal = Goal::Script;
  /// Whether the code is strict without saying so.
  bool is_strict = false;
  /// For `Goal::FunctionBody`.
  std::span<const std::u16string> parameters;
  /// For a direct eval.
  const EvalScope* eval_scope = nullptr;
  /// For the text that `new Function` puts together: where its `)` must be, so that no part can spill into another.
  std::optional<uint32_t> parameters_end;
};

/// A parsed and resolved source text. It owns its tree and does not refer to the text.
struct Program {
  Arena arena;
  NameTable names{arena};
  ScopeTree scopes{arena, names};
  Function* top_level = nullptr;
  /// A module's imports and exports, whose captures index `scopes.supplied()`.
  ModuleInfo module;
};

/// Fills an empty `program`, or returns the first early error.
std::optional<CompileError> parse(std::u16string_view source, const ParseOptions& options, Program& program);

/// Reads one expression cut out of valid code, whatever function it was in, and resolves nothing. Null if it cannot.
const Node* parse_fragment(std::u16string_view text, bool is_async, bool is_generator, Program& program);

} // namespace loopline::js::syntax
