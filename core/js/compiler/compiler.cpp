#include "js/compiler/compiler.hpp"

#include "js/compiler/function_compiler.hpp"
#include "js/compiler/stack_guard.hpp"

namespace loopline::js {
namespace {

using syntax::Variable;
using syntax::VariableKind;

GlobalDeclaration::Kind global_kind(const Variable& variable) {
  using Kind = GlobalDeclaration::Kind;
  switch (variable.kind) {
  case VariableKind::Let: return Kind::Let;
  case VariableKind::Const: return Kind::Const;
  case VariableKind::Function: return Kind::Function;
  default: return variable.is_block_function ? Kind::BlockFunction : Kind::Var;
  }
}

std::vector<GlobalDeclaration> list_globals(const syntax::Function& top_level) {
  const syntax::Scope* scope = top_level.scope;
  while (scope->parent != nullptr)
    scope = scope->parent;
  std::vector<GlobalDeclaration> globals;
  for (const Variable* variable : scope->variables) {
    if (is_global(*variable)) globals.push_back({std::u16string(variable->name->text), global_kind(*variable)});
  }
  return globals;
}

CompileResult compile_recursively(std::u16string source, const CompileOptions& options,
                                  std::optional<uint32_t> parameters_end) {
  const syntax::ParseOptions parse_options{.goal = options.goal,
                                           .is_strict = options.origin != Origin::Program,
                                           .parameters = options.parameters,
                                           .eval_scope = options.eval_scope.get(),
                                           .parameters_end = parameters_end};
  syntax::Program program;
  if (auto error = syntax::parse(source, parse_options, program)) return std::unexpected(std::move(*error));
  const syntax::Function& top_level = *program.top_level;

  auto unit = std::make_shared<Unit>();
  unit->name = options.name;
  unit->source = std::move(source);
  unit->origin = options.origin;
  unit->is_eval = options.goal == Goal::Eval;
  unit->line_starts = find_line_starts(unit->source);
  unit->globals = list_globals(top_level);

  compiler::Compilation compilation{program, options, *unit};
  if (options.goal == Goal::Module) {
    // Functions exist before the module runs, so the boxes that they capture must too.
    for (Variable* variable : top_level.scope->variables) {
      if (variable->is_captured) program.scopes.supply(*variable);
    }
    unit->module = std::move(program.module);
    unit->module->hoisting = compiler::FunctionCompiler(compilation, top_level, nullptr).compile_hoisting();
  }
  unit->code = compiler::FunctionCompiler(compilation, top_level, nullptr).compile();
  if (compilation.expansion > max_syntax_expansion) {
    return std::unexpected(
        CompileError{.kind = CompileError::Kind::TooDeep,
                     .message = "Too many variables are shared with nested functions, with or eval"});
  }
  return unit;
}

CompileResult compile_unit(std::u16string source, const CompileOptions& options,
                           std::optional<uint32_t> parameters_end) {
  CompileResult result;
  auto action = [&] { result = compile_recursively(std::move(source), options, parameters_end); };
  if (survives_stack_overflow([](void* context) { (*static_cast<decltype(action)*>(context))(); }, &action)) {
    return result;
  }
  return std::unexpected(CompileError{.kind = CompileError::Kind::TooDeep, .message = "Code is nested too deeply"});
}

} // namespace

CompileResult compile(std::u16string source, const CompileOptions& options) {
  return compile_unit(std::move(source), options, std::nullopt);
}

CompileResult compile_dynamic_function(std::u16string_view prefix, std::u16string_view parameters,
                                       std::u16string_view body) {
  std::u16string source = u"(";
  source.append(prefix).append(u" anonymous(").append(parameters).append(u"\n");
  const auto parameters_end = static_cast<uint32_t>(source.size());
  source.append(u") {\n").append(body).append(u"\n})");
  return compile_unit(std::move(source), {.goal = Goal::Eval}, parameters_end);
}

} // namespace loopline::js
