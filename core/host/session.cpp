#include "host/session.hpp"

#include "js/unicode/ascii.hpp"
#include "js/unicode/utf.hpp"
#include "sim/path.hpp"

#include <algorithm>

namespace loopline::host {
namespace {

/// The path of a `file:` URL, or `name` itself if it is none.
std::string path_of(std::string_view name) {
  constexpr std::string_view scheme = "file://";
  if (!name.starts_with(scheme)) return std::string(name);
  name = name.substr(scheme.size(), name.find_first_of("?#") - scheme.size());
  std::string path;
  for (std::size_t index = 0; index < name.size(); ++index) {
    if (name[index] == '%' && index + 2 < name.size()) {
      path += static_cast<char>((js::ascii_digit_value(name[index + 1]) * 16) + js::ascii_digit_value(name[index + 2]));
      index += 2;
    } else {
      path += name[index];
    }
  }
  return path;
}

} // namespace

Session::Session(const Input& input, Store& store, sim::DiskReader disk, sim::Chooser* chooser)
    : input(input), store(store), recorder(input.trace ? trace::Recorder::default_step_limit : 0), clock(chooser),
      files(std::move(disk)) {
  for (const auto& [path, content] : input.files)
    files.add_file(sim::resolve_path(input.cwd, path), content);
}

void Session::end(Ending ending) {
  if (!ending_) ending_ = std::move(ending);
}

Reply Session::reply_for(const std::string& url) {
  constexpr std::size_t most_listed = 32;
  constexpr double longest_latency = 1e9;
  Reply reply{.url = url, .body = R"({"simulated":true})"};
  // A bare origin may be written without its slash.
  const auto matches = [&](const Reply& given) { return given.url == url || given.url + "/" == url; };
  if (const auto given = std::ranges::find_if(input.replies, matches); given != input.replies.end()) reply = *given;
  reply.latency = reply.latency > 0 ? std::min(reply.latency, longest_latency) : 0;
  if (replies.size() < most_listed && std::ranges::none_of(replies, matches)) replies.push_back(reply);
  return reply;
}

std::string Session::entry_path() const {
  return sim::resolve_path(input.cwd, input.entry);
}

std::string Session::file_name(std::string_view path) const {
  std::string absolute = path_of(path);
  for (const auto& [name, content] : input.files)
    if (sim::resolve_path(input.cwd, name) == absolute) return name;
  return absolute;
}

Span Session::span_of(const js::Unit& unit, js::Span span) const {
  return locate(unit.name, unit.line_starts, span);
}

Ending Session::syntax_error(std::string_view path, std::string_view source, const js::CompileError& error) const {
  return {.kind = Ending::Kind::SyntaxError,
          .name = error.message,
          .span = locate(path, js::find_line_starts(js::to_utf16(source)), error.span),
          .exit_code = 1};
}

Span Session::locate(std::string_view path, const std::vector<std::uint32_t>& line_starts, js::Span span) const {
  const js::LineColumn begin = js::locate(line_starts, span.begin);
  const js::LineColumn end = js::locate(line_starts, span.end);
  return {file_name(path), begin.line, begin.column, end.line, end.column};
}

} // namespace loopline::host
