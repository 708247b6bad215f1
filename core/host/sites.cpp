#include "host/sites.hpp"

#include "js/bytecode/opcodes.hpp"
#include "js/unicode/identifier.hpp"
#include "js/unicode/utf.hpp"
#include "sim/path.hpp"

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
std::string short_callee(const std::string& subject) {
  const std::size_t result = subject.rfind(").");
  return result == std::string::npos ? subject : subject.substr(result + 2);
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
  const bool is_import = code.words[offset] == static_cast<std::int32_t>(js::Opcode::Import);
  const std::string callee = is_import ? "import()" : short_callee(js::describe_subject(code, offset));
  call.site = add(*code.unit, code.position_at(offset).span, {});
  call.callee = session_.recorder.site({.name = session_.recorder.text(callee)});
  return call;
}

trace::SiteId Sites::add(const js::Unit& unit, js::Span span, std::string_view name) {
  trace::Recorder& recorder = session_.recorder;
  const Span at = session_.span_of(unit, span);
  return recorder.site({recorder.text(name), recorder.text(at.file), at.line, at.column, at.end_line, at.end_column});
}

} // namespace loopline::host
