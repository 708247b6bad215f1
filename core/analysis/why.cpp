#include "analysis/why.hpp"

#include "analysis/ordering.hpp"
#include "analysis/search.hpp"

namespace loopline::analysis {

std::string why_json(const Recording& run, std::size_t first, std::size_t second, const Search* search) {
  if (second < first) std::swap(first, second);
  const std::vector<PrintedLine> lines = Printout(run.session).lines;
  const trace::Trace& trace = run.playback.trace();
  trace::JsonWriter json;
  if (second >= lines.size() || lines[second].event == 0) {
    json.null({});
  } else {
    const auto why = json.object();
    json.number("first", static_cast<double>(first));
    json.number("second", static_cast<double>(second));
    if (search) json.optional_string("swap", search->swap_of(lines[first].identity, lines[second].identity));
    write_ordering(json, "ordering", run.playback, running_at(trace, lines[first].event),
                   running_at(trace, lines[second].event), run.session.input.runtime);
  }
  return json.take();
}

} // namespace loopline::analysis
