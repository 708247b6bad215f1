#include "trace/navigation.hpp"

#include <algorithm>
#include <optional>
#include <tuple>

namespace loopline::trace {
namespace {

bool same_line(const Site& a, const Site& b) {
  return a.file == b.file && a.line == b.line;
}

std::uint32_t gap(std::uint32_t a, std::uint32_t b) {
  return std::max(a, b) - std::min(a, b);
}

/// Whether the program's own code is at work, as opposed to a callback of that line being moved about.
bool executes(const Event& event) {
  return event.kind != EventKind::Move && event.kind != EventKind::Finish;
}

/// The step before or after an event, or none.
EventId neighbour(const Trace& trace, EventId id, int direction) {
  for (id += direction; id > 0 && id < trace.events.size(); id += direction)
    if (trace.events[id].is_step()) return id;
  return 0;
}

/// Whether a step is the first of its visit to a line. A loop whose body is one line visits it in every turn.
bool arrives_at_line(const Trace& trace, EventId id) {
  const Event& event = trace.events[id];
  const Event& before = trace.events[neighbour(trace, id, -1)];
  if (event.site == 0 || !executes(event)) return false;
  const bool repeats = event.site == before.site && event.kind == before.kind && event.place == before.place;
  return repeats || !executes(before) || !same_line(trace.sites[event.site], trace.sites[before.site]);
}

bool is_stop(const Trace& trace, EventId id, Stride stride, std::span<const Line> breakpoints) {
  const Site& site = trace.sites[trace.events[id].site];
  const auto is_here = [&](const Line& line) { return line.line == site.line && line.file == trace.texts[site.file]; };
  switch (stride) {
  case Stride::Step: return true;
  case Stride::Line: return arrives_at_line(trace, id);
  case Stride::Callback: return trace.events[id].kind == EventKind::Start;
  case Stride::Breakpoint: return std::ranges::any_of(breakpoints, is_here) && arrives_at_line(trace, id);
  }
  std::unreachable();
}

/// How unlike an anchor an event is. The file matters most, then the line, the kind and the column.
using Distance = std::tuple<bool, std::uint32_t, bool, std::uint32_t>;

Distance distance(const Trace& trace, const Event& event, const Anchor& anchor) {
  const Site& site = trace.sites[event.site];
  return {trace.texts[site.file] != anchor.file, gap(site.line, anchor.line), name_of(event.kind) != anchor.kind,
          gap(site.column, anchor.column)};
}

} // namespace

Step next_step(const Playback& playback, Step from, Stride stride, int direction, std::span<const Line> breakpoints) {
  const Trace& trace = playback.trace();
  EventId id = playback.event_of(from);
  if (id == 0) return 0;
  while (const EventId next = neighbour(trace, id, direction)) {
    id = next;
    if (is_stop(trace, id, stride, breakpoints)) break;
  }
  return playback.step_of(id);
}

Anchor anchor_of(const Playback& playback, Step step) {
  const Trace& trace = playback.trace();
  const EventId id = playback.event_of(step);
  const Event& event = trace.events[id];
  const Site& site = trace.sites[event.site];
  Anchor anchor{std::string(name_of(event.kind)), trace.texts[site.file], site.line, site.column};
  for (EventId before = 1; before < id; ++before) {
    const Event& other = trace.events[before];
    if (other.is_step() && other.kind == event.kind && distance(trace, other, anchor) == Distance{})
      ++anchor.occurrence;
  }
  return anchor;
}

Resolved resolve(const Trace& trace, const Anchor& anchor) {
  std::optional<Distance> best;
  std::uint32_t occurrence = 0;
  Resolved found;
  Step step = 0;
  for (const Event& event : trace.events) {
    if (!event.is_step()) continue;
    const Distance here = distance(trace, event, anchor);
    if (!best || here < *best) {
      best = here;
      occurrence = 0;
      found.step = step;
    } else if (here == *best && occurrence < anchor.occurrence) {
      ++occurrence;
      found.step = step;
    }
    ++step;
  }
  found.exact = best == Distance{} && occurrence == anchor.occurrence;
  return found;
}

} // namespace loopline::trace
