#include "analysis/printout.hpp"

#include "trace/json_writer.hpp"

#include <algorithm>
#include <unordered_map>

namespace loopline::analysis {

Hash hash_text(std::string_view text, bool counts_numbers) {
  Hash hash = 0;
  bool is_in_number = false;
  for (const char byte : text) {
    const bool is_numeric = !counts_numbers && ((byte >= '0' && byte <= '9') || (is_in_number && byte == '.'));
    if (!is_numeric || !is_in_number) hash = combine(hash, is_numeric ? '0' : static_cast<unsigned char>(byte));
    is_in_number = is_numeric;
  }
  return hash;
}

Printout::Printout(const host::Session& session) {
  const trace::Trace& trace = session.recorder.trace();
  for (const trace::Output& output : trace.output) {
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
    Situation situation;
    situation.catch_up(trace, false);
    history = situation.history_of_output();
  }
}

// Numbers can only be put down to the clock if the same callbacks ran in the same order.
bool Printout::is_like(const Printout& other) const {
  if (exit_code != other.exit_code) return false;
  return text == other.text ||
         (history == other.history &&
          std::ranges::equal(lines, other.lines, {}, &PrintedLine::identity, &PrintedLine::identity));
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
