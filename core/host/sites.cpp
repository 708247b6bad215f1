#include "host/sites.hpp"

#include "js/bytecode/opcodes.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"
#include "sim/path.hpp"

#include <algorithm>

namespace loopline::host {
namespace {

std::u16string_view trim(std::u16string_view text) {
  return js::trim_end(js::trim_start(text));
}

std::u16string_view source_of(const js::Unit& unit, js::Span span) {
  return std::u16string_view(unit.source).substr(span.begin, span.end - span.begin);
}

/// The first line of some code, cut to `longest` units.
std::string first_line(std::u16string_view code, std::size_t longest) {
  std::u16string_view line = trim(code.substr(0, std::min(code.find_first_of(u"\r\n"), longest)));
  if (!line.empty() && js::is_lead_surrogate(line.back())) line.remove_suffix(1);
  return js::to_utf8(line) + (line.size() < code.size() ? "…" : "");
}

/// `code` from its first line that is not a comment.
std::u16string_view skip_comments(std::u16string_view code) {
  while (true) {
    code = js::trim_start(code);
    if (!code.starts_with(u"//") && !code.starts_with(u"/*")) return code;
    const std::u16string_view closer = code[1] == u'/' ? u"\n" : u"*/";
    const std::size_t end = code.find(closer, 2);
    code.remove_prefix(end == std::u16string_view::npos ? code.size() : end + closer.size());
  }
}

/// `fs.readFile` as it is, but of `Promise.resolve(...).then` only `then`.
std::string callee_of(const js::Code& code, std::uint32_t offset) {
  const auto opcode = static_cast<js::Opcode>(code.words[offset]);
  if (opcode == js::Opcode::Import) return "import()";
  const std::string subject = js::describe_subject(code, offset);
  if (opcode == js::Opcode::Construct) return "new " + subject;
  constexpr std::string_view call = "(...)";
  const std::size_t end = subject.rfind('.', subject.size() - (subject.ends_with(call) ? call.size() : 0));
  const bool is_plain = subject.find_first_of("([\"") > end;
  return is_plain || end == std::string::npos ? subject : subject.substr(end + 1);
}

/// The name that an argument list begins with, if that is all of its first argument.
std::string first_argument(std::u16string_view list) {
  if (!list.starts_with(u'(')) return "";
  const std::u16string_view name = trim(list.substr(1, list.find_first_of(u",)") - 1));
  return std::ranges::all_of(name, js::is_id_continue) ? js::to_utf8(name) : "";
}

} // namespace

std::string_view module_label(std::string_view path) {
  return sim::base_name(path);
}

std::string function_label(const js::Code& code) {
  constexpr std::size_t longest = 28;
  constexpr std::u16string_view console = u"console.";
  if (!code.name.empty()) return js::to_utf8(code.name);

  std::u16string_view body = trim(skip_comments(source_of(*code.unit, code.body)));
  if (body.starts_with(console)) body.remove_prefix(console.size());
  if (body.ends_with(u';')) body.remove_suffix(1);
  if (body.empty()) return "() => {}";
  // A body with no call in it, such as `x`, reads as a function only with its parameters.
  if (const auto whole = source_of(*code.unit, code.span); whole.size() <= longest && !body.contains(u'('))
    body = whole;
  std::string label = first_line(body, longest);
  if (constexpr std::string_view ending = ";…"; label.ends_with(ending))
    label.replace(label.size() - ending.size(), ending.size(), " …");
  return label;
}

Sites::Counted& Sites::statement(const js::Unit& unit, js::Span span) {
  constexpr std::size_t longest = 60;
  Counted& counted = counted_[{&unit, (std::uint64_t{span.begin} << 32U) | span.end}];
  if (counted.site == 0) counted.site = add(unit, span, first_line(source_of(unit, span), longest));
  return counted;
}

Sites::Counted& Sites::function(const js::Code& code) {
  Counted& counted = counted_[{&code, 0}];
  if (counted.site != 0) return counted;
  if (code.kind != js::CodeKind::TopLevel)
    counted.site = add(*code.unit, code.span, function_label(code));
  else if (code.unit->is_eval)
    counted.site = add(*code.unit, {}, "eval");
  else
    counted.site = add(*code.unit, {}, module_label(session_.file_name(code.unit->name)));
  return counted;
}

Sites::Call Sites::call(const js::Code& code, std::uint32_t offset) {
  Call& call = calls_[{&code, offset}];
  if (call.site != 0) return call;
  trace::Recorder& recorder = session_.recorder;
  const js::Position position = code.position_at(offset);
  call.site = add(*code.unit, position.span, {});
  call.callee = recorder.site({.name = recorder.text(callee_of(code, offset))});
  call.argument = recorder.text(first_argument(std::u16string_view(code.unit->source).substr(position.subject.end)));
  return call;
}

trace::SiteId Sites::add(const js::Unit& unit, js::Span span, std::string_view name) {
  trace::Recorder& recorder = session_.recorder;
  const Span at = session_.span_of(unit, span);
  return recorder.site({recorder.text(name), recorder.text(at.file), at.line, at.column, at.end_line, at.end_column});
}

} // namespace loopline::host
