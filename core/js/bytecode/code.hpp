// Compiled source. It is immutable and refers to no heap, so any number of runs can share it.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace loopline::js {

struct Unit;
struct EvalScope;

/// A range of a unit's source, in UTF-16 code units.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// A BigInt literal without its separators and `n`, and with its radix prefix.
struct BigIntLiteral {
  std::u16string digits;
};

using Constant = std::variant<double, std::u16string, BigIntLiteral>;

/// Where a new closure finds one of its boxes: in a register or among the captures of the frame that makes it.
struct Capture {
  std::u16string name; ///< Hidden variables other than "this" start with '%'.
  bool from_register = false;
  std::uint32_t index = 0;
};

/// Catches what instructions in [begin, end) throw. Inner handlers come first.
struct Handler {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
  std::uint32_t target = 0;
  std::uint32_t exception_register = 0;
};

/// The source of the instructions from `offset` up to the next entry.
struct Position {
  std::uint32_t offset = 0;
  Span span;               ///< The whole expression or statement; for a call in a chain, from the method's name on.
  std::uint32_t caret = 0; ///< Where V8 points in a stack trace.
  Span subject;            ///< What a TypeError names: the callee, the iterable or the destructured value.
};

/// A variable of the source, in scope for the instructions in [begin, end). Inner ones come later.
struct Local {
  std::u16string name;
  std::uint32_t register_index = 0;
  bool is_boxed = false;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// The strings of a tagged template.
struct TemplateStrings {
  std::vector<std::optional<std::u16string>> cooked;
  std::vector<std::u16string> raw;
};

/// A possible direct eval. The evaluated code runs as a closure with exactly these captures.
struct EvalSite {
  std::vector<Capture> captures;
  std::shared_ptr<const EvalScope> scope;
};

enum class CodeKind : std::uint8_t {
  TopLevel, ///< A script, a module, an eval or a bare function body.
  Function, ///< Written with `function`.
  Arrow,
  Method, ///< Also accessors, field initializers and static blocks.
  BaseConstructor,
  DerivedConstructor,
};

/// One function, or the top level of a unit.
struct Code {
  static constexpr std::int32_t no_register = -1;

  const Unit* unit = nullptr;
  std::u16string name; ///< The `name` property, inferred from an assignment where the language does so.
  Span span;           ///< What `toString` gives: for a constructor, the whole class.
  Span body;           ///< The body, without its braces.
  CodeKind kind = CodeKind::TopLevel;
  bool is_strict = false;
  bool is_async = false;
  bool is_generator = false;
  bool maps_arguments = false; ///< Sloppy with simple parameters: `arguments` has `callee` and takes MapArgument.

  std::uint32_t length = 0;          ///< The `length` property.
  std::uint32_t parameter_count = 0; ///< Without a rest parameter.
  std::uint32_t register_count = 2;
  std::uint32_t cache_count = 0;
  std::uint32_t work = 1; ///< Charged for each call: the instruction count outside loops, at most 64.
  /// Registers above the parameters that the VM fills on entry.
  std::int32_t arguments_register = no_register;
  std::int32_t rest_register = no_register;

  std::vector<std::int32_t> words;
  std::vector<Constant> constants;
  std::vector<std::unique_ptr<Code>> functions;
  std::vector<Capture> captures;
  std::vector<Handler> handlers;
  std::vector<Position> positions;
  std::vector<Local> locals; ///< Only with CompileOptions::mark_statements.
  std::vector<TemplateStrings> templates;
  std::vector<EvalSite> eval_sites;

  /// The source of the instruction at `offset`.
  [[nodiscard]] Position position_at(std::uint32_t offset) const;
};

/// A name that a script or a global eval declares.
struct GlobalDeclaration {
  enum class Kind : std::uint8_t {
    Var,
    Function,
    BlockFunction, ///< A sloppy function hoisted out of a block: a `var`, unless a lexical name conflicts.
    Let,
    Const,
  };
  std::u16string name;
  Kind kind = Kind::Var;
};

/// One `from` clause.
struct ModuleRequest {
  std::u16string specifier;
  std::vector<std::pair<std::u16string, std::u16string>> attributes;
  Span span;
};

/// An imported binding, or with no `name` an imported namespace.
struct ImportEntry {
  std::uint32_t request = 0;
  std::optional<std::u16string> name;
  std::uint32_t capture = 0;
  Span span;
};

/// An export of the module's own variable.
struct LocalExport {
  std::u16string name;
  std::uint32_t capture = 0;
};

/// An export of another module's binding, or with no `imported_name` of its namespace.
struct IndirectExport {
  std::u16string name;
  std::uint32_t request = 0;
  std::optional<std::u16string> imported_name;
  Span span;
};

/// What linking needs to know of a module. Its imported, exported and captured variables are the captures of
/// Unit::code and of `hoisting`, in the same order; linking makes their boxes, which start with the hole.
struct ModuleInfo {
  std::vector<ModuleRequest> requests; ///< In source order, without repeats.
  std::vector<ImportEntry> imports;
  std::vector<LocalExport> local_exports;
  std::vector<IndirectExport> indirect_exports;
  std::vector<std::uint32_t> star_exports; ///< The requests of `export *`.
  std::unique_ptr<Code> hoisting;          ///< Run while linking: initializes the boxes of functions and `var`s.
};

/// Whose code a unit is. Views and stack traces fold all but the program's.
enum class Origin : std::uint8_t {
  Program,
  Library, ///< A runtime's guest library.
  Builtin, ///< Part of the language, whose functions print as native code.
};

/// A place in a source, counted from 1.
struct LineColumn {
  std::uint32_t line = 1;
  std::uint32_t column = 1;
};

/// One compiled source text.
struct Unit {
  std::string name; ///< The path or URL shown in stack traces.
  std::u16string source;
  Origin origin = Origin::Program;
  bool is_eval = false;
  std::unique_ptr<Code> code; ///< A script or eval returns its completion value.
  std::vector<GlobalDeclaration> globals;
  std::optional<ModuleInfo> module;
  std::vector<std::uint32_t> line_starts; ///< From `find_line_starts`.

  [[nodiscard]] LineColumn locate(std::uint32_t offset) const;
};

/// The offset at which each line of `source` starts.
std::vector<std::uint32_t> find_line_starts(std::u16string_view source);

/// The line and column of `offset`, given the starts of the lines.
LineColumn locate(const std::vector<std::uint32_t>& line_starts, std::uint32_t offset);

} // namespace loopline::js
