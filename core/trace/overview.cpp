#include "trace/overview.hpp"

#include "trace/frame.hpp"

#include <algorithm>
#include <set>

namespace loopline::trace {
namespace {

/// An endless interval has an endless journey, and an endless recursion an endless chain of causes.
constexpr std::size_t longest_list = 200;

/// The runs of a lane, as first and last steps.
using Runs = std::vector<std::pair<Step, Step>>;

std::vector<std::array<Runs, place_count>> find_runs(const Trace& trace) {
  constexpr Step resolution = 500;
  const Step smallest_gap = trace.steps / resolution;
  std::vector<std::array<Runs, place_count>> lanes(trace.threads.size());
  std::vector<std::vector<Place>> running(trace.threads.size());

  Step step = 0;
  for (const Event& event : trace.events) {
    std::vector<Place>& open = running[event.thread];
    if (event.kind == EventKind::Start) open.push_back(event.lane);
    if (event.is_step() && !open.empty()) {
      Runs& runs = lanes[event.thread][std::to_underlying(open.back())];
      const Step reach = event.kind == EventKind::Start ? smallest_gap : smallest_gap + 1;
      if (runs.empty() || step - runs.back().second > reach)
        runs.emplace_back(step, step);
      else
        runs.back().second = step;
    }
    if (event.kind == EventKind::Finish) open.pop_back();
    if (event.is_step()) ++step;
  }
  return lanes;
}

/// Writes the life of a callback up to one of its events.
void write_journey(JsonWriter& json, const Playback& playback, EventId last) {
  const Trace& trace = playback.trace();
  std::vector<EventId> events;
  for (EventId id = last; id != 0; id = trace.events[id].previous)
    events.push_back(id);
  if (events.size() > longest_list) events.erase(events.begin() + longest_list - 1, events.end() - 1);

  const auto journey = json.object();
  write_chip(json, "chip", trace, events.back());
  const auto stops = json.array("stops");
  for (auto id = events.rbegin(); id != events.rend(); ++id) {
    const Event& event = trace.events[*id];
    const auto stop = json.object();
    json.number("step", playback.step_of(*id));
    json.optional_string("place", name_of(event.place));
    if (event.kind == EventKind::Start) json.string("rule", name_of(event.rule));
  }
}

} // namespace

void write_output(JsonWriter& json, const Trace& trace, const Output& output, std::string_view text) {
  const auto entry = json.object();
  json.string("stream", name_of(output.stream));
  json.string("text", text);
  if (output.event == 0) return;
  const Event& event = trace.events[output.event];
  json.number("step", output.step);
  json.optional_string("lane", name_of(event.lane));
  json.string("phase", name_of(event.phase));
  json.number("turn", output.turn);
  write_span(json, trace, event.site);
}

void write_usage(JsonWriter& json, const Trace& trace) {
  std::array<bool, place_count> used{};
  std::vector<bool> seen(trace.sites.size());
  std::set<std::pair<TextId, std::uint32_t>> listed;
  {
    const auto schedulers = json.array("schedulers");
    for (const Event& event : trace.events) {
      used[std::to_underlying(event.place)] = true;
      if (event.kind != EventKind::Schedule || event.lane == Place::Script || seen[event.site]) continue;
      seen[event.site] = true;
      const Site& site = trace.sites[event.site];
      if (site.line == 0 || !listed.emplace(site.file, site.line).second) continue;
      const auto scheduler = json.object();
      json.string("file", trace.texts[site.file]);
      json.number("line", site.line);
      json.string("lane", name_of(event.lane));
    }
  }

  json.number("threads", static_cast<double>(trace.threads.size()));
  json.boolean("gauges", used[std::to_underlying(Place::Buffers)]);
  const auto places = json.array("places");
  for (std::size_t index = 1; index < place_count; ++index) {
    const auto place = static_cast<Place>(index);
    if (used[index] && place != Place::Buffers) json.string({}, name_of(place));
  }
}

std::string timeline_json(const Trace& trace) {
  const auto lanes = find_runs(trace);
  JsonWriter json;
  {
    const auto timeline = json.array();
    for (std::size_t thread = 0; thread < lanes.size(); ++thread) {
      for (std::size_t lane = 1; lane < place_count; ++lane) {
        if (lanes[thread][lane].empty()) continue;
        const auto row = json.object();
        json.string("lane", name_of(static_cast<Place>(lane)));
        json.number("thread", static_cast<double>(thread));
        const auto runs = json.array("runs");
        for (const auto& [first, last] : lanes[thread][lane]) {
          const auto run = json.array();
          json.number({}, first);
          json.number({}, last);
        }
      }
    }
  }
  return json.take();
}

std::string journey_json(const Playback& playback, CallbackId callback) {
  const auto& callbacks = playback.trace().callbacks;
  JsonWriter json;
  if (callback >= callbacks.size() || callbacks[callback].latest == 0)
    json.null({});
  else
    write_journey(json, playback, callbacks[callback].latest);
  return json.take();
}

std::string causes_json(const Playback& playback, Step step) {
  const Trace& trace = playback.trace();
  const State state = playback.state_at(step);
  const Event& event = trace.events[state.summary().event];
  const auto& running = state.summary().threads[event.thread].running;

  std::vector<EventId> starts;
  EventId start = running.empty() ? 0 : running.back();
  if (event.kind == EventKind::Finish) start = event.previous;
  for (; start != 0 && starts.size() < longest_list; start = trace.callbacks[trace.events[start].subject].cause)
    starts.push_back(start);

  JsonWriter json;
  {
    const auto causes = json.array();
    for (auto cause = starts.rbegin(); cause != starts.rend(); ++cause)
      write_journey(json, playback, *cause);
  }
  return json.take();
}

} // namespace loopline::trace
