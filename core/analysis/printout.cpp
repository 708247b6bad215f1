#include "analysis/printout.hpp"

#include "trace/json_writer.hpp"

#include <algorithm>
#include <unordered_map>

namespace loopline::analysis {

namespace {

/// The length of the number that `text` starts with, if any. Its unit counts, since `console.timeEnd` adapts that.
std::size_t number_length(std::string_view text) {
  const std::size_t sign = text.starts_with('-') ? 1 : 0;
  if (sign >= text.size() || text[sign] < '0' || text[sign] > '9') return 0;
  const std::size_t length = std::min(text.find_first_not_of("0123456789.,:", sign), text.size());
  for (const std::string_view unit : {"ms", "s", " (m:ss.mmm)", " (h:mm:ss.mmm)"}) {
    if (text.substr(length).starts_with(unit)) return length + unit.size();
  }
  return length;
}

std::vector<std::string> numbers_in(std::string_view text) {
  std::vector<std::string> numbers;
  while (!text.empty()) {
    const std::size_t length = number_length(text);
    if (length > 0) numbers.emplace_back(text.substr(0, length));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return numbers;
}

} // namespace

Hash hash_text(std::string_view text, bool counts_numbers) {
  Hash hash = 0;
  while (!text.empty()) {
    const std::size_t length = counts_numbers ? 0 : number_length(text);
    hash = combine(hash, length > 0 ? '0' : static_cast<unsigned char>(text[0]));
    text.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return hash;
}

Printout::Printout(const host::Session& session) {
  const trace::Trace& trace = session.recorder.trace();
  for (const trace::Output& output : trace.output) {
    const std::string_view message = std::string_view(output.text).substr(0, output.text.find("\n    at "));
    with_stderr = combine(with_stderr, hash_text(message, session.clock_readings == 0));
    if (output.stream != trace::Stream::Stdout) continue;
    for (const char byte : output.text) {
      if (text.empty() || text.back() == '\n') lines.push_back({.event = output.event, .step = output.step});
      if (byte != '\n') lines.back().text += byte;
      text += byte;
    }
  }

  std::unordered_map<Hash, std::uint32_t> repeats;
  for (PrintedLine& line : lines) {
    const Hash content = hash_text(line.text, session.clock_readings == 0);
    line.identity = combine(content, repeats[content]++);
  }

  using Kind = host::Ending::Kind;
  const host::Ending* ending = session.ending();
  if (ending && (ending->kind == Kind::Exited || ending->kind == Kind::SyntaxError)) exit_code = ending->exit_code;
  if (session.clock_readings > 0) {
    numbers = numbers_in(text);
    Situation situation;
    situation.catch_up(session);
    history = situation.history_of_output();
  }
}

bool Printout::has_shape_of(const Printout& other) const {
  const auto identity = &PrintedLine::identity;
  return exit_code == other.exit_code && numbers.size() == other.numbers.size() &&
         std::ranges::equal(lines, other.lines, {}, identity, identity);
}

bool Printout::is_like(const Printout& other) const {
  return text == other.text ? exit_code == other.exit_code : history == other.history && has_shape_of(other);
}

std::string Printout::lines_json() const {
  trace::JsonWriter json;
  {
    const auto list = json.array();
    for (const PrintedLine& line : lines) {
      const auto entry = json.object();
      json.string("text", line.text);
      if (line.event != 0) json.number("step", line.step);
    }
  }
  return json.take();
}

std::vector<bool> find_moved_lines(const std::vector<PrintedLine>& lines, const std::vector<PrintedLine>& others) {
  std::unordered_map<Hash, std::size_t> places;
  for (const PrintedLine& line : others)
    places.emplace(line.identity, places.size());

  std::vector<bool> moved(lines.size());
  std::size_t furthest = 0;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto place = places.find(lines[index].identity);
    moved[index] = place == places.end() || place->second < furthest;
    if (place != places.end()) furthest = std::max(furthest, place->second);
  }
  std::size_t nearest = others.size();
  for (std::size_t index = lines.size(); index-- > 0;) {
    const auto place = places.find(lines[index].identity);
    if (place == places.end()) continue;
    if (place->second > nearest) moved[index] = true;
    nearest = std::min(nearest, place->second);
  }
  return moved;
}

} // namespace loopline::analysis
