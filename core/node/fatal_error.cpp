#include "node/fatal_error.hpp"

#include "js/builtins/error/stack_trace.hpp"
#include "js/unicode/utf.hpp"
#include "js/vm/error.hpp"
#include "js/vm/script.hpp"
#include "node/environment.hpp"

#include <algorithm>

namespace loopline::node {

namespace {

/// The latest file that did not compile.
struct Unparsed final : js::Cell {
  void scan(js::Marker& marker) override { marker.mark(error); }

  Object* error = nullptr;
  host::Ending ending;
  std::string report;
};

constexpr char unparsed_slot = 0;

const Unparsed* unparsed_file(VM& vm, Value error) {
  const Value kept = vm.realm_slot(&unparsed_slot);
  if (kept.is_undefined()) return nullptr;
  const auto* unparsed = kept.as_internal<Unparsed>();
  return error == Value(unparsed->error) ? unparsed : nullptr;
}

bool is_in_program(const js::SourceLocation& location) {
  return location.unit != nullptr && location.unit->origin == js::Origin::Program;
}

/// "file:line", the line, and carets under `span`.
std::string excerpt(std::string_view name, std::u16string_view source, js::Span span) {
  const js::LineColumn at = js::locate(js::find_line_starts(source), span.begin);
  const std::size_t column = at.column - 1;
  std::u16string_view line = source.substr(std::min<std::size_t>(span.begin - column, source.size()));
  line = line.substr(0, line.find_first_of(u"\r\n"));

  std::string underline;
  for (const char16_t unit : line.substr(0, column))
    underline += unit == u'\t' ? '\t' : ' ';
  underline.append(std::min<std::size_t>(span.end - span.begin, line.size() - underline.size()), '^');
  return std::string(name) + ":" + std::to_string(at.line) + "\n" + js::to_utf8(line) + "\n" + underline + "\n";
}

} // namespace

std::string summarize_error(VM& vm, Value error) {
  const std::string text = js::describe(vm, error);
  return text.substr(0, text.find('\n'));
}

Thrown throw_syntax_error(Environment& environment, std::string_view name, std::string_view text,
                          const js::CompileError& error) {
  VM& vm = environment.vm;
  if (error.kind != js::CompileError::Kind::Syntax) return js::throw_compile_error(vm, error);
  auto* unparsed = vm.make<Unparsed>();
  unparsed->error = js::make_error(vm, js::ErrorKind::Syntax, error.message);
  unparsed->ending = environment.session.syntax_error(name, text, error);
  unparsed->report = excerpt(name, js::to_utf16(text), error.span) + "\nSyntaxError: " + error.message + "\n";
  vm.realm_slot(&unparsed_slot) = Value::internal(unparsed);
  return vm.raise(unparsed->error);
}

std::optional<host::Ending> syntax_error_ending(Environment& environment, Value error) {
  const Unparsed* unparsed = unparsed_file(environment.vm, error);
  return unparsed != nullptr ? std::optional(unparsed->ending) : std::nullopt;
}

Result<void> print_fatal_error(Environment& environment, Value error, const js::SourceLocation& thrown_at) {
  VM& vm = environment.vm;
  std::string report;
  if (const Unparsed* unparsed = unparsed_file(vm, error)) {
    report = unparsed->report;
  } else {
    // An error that a library threw, or that came through a promise, points at where the program made it.
    js::SourceLocation at = thrown_at;
    if (!is_in_program(at) && error.is_object()) at = js::error_location(vm, error.as_object());
    const Value place =
        vm.string(is_in_program(at) ? excerpt(at.unit->name, at.unit->source, {at.caret, at.caret + 1}) : "");
    report = TRY(js::to_text(vm, TRY(call_library(vm, "internal/process/errors", "describeFatal", {error, place}))));
  }
  if (environment.profile.prints_version_when_fatal) {
    report.append("\nNode.js v").append(environment.profile.version).append("\n");
  }
  return environment.write(trace::Stream::Stderr, report);
}

} // namespace loopline::node
