#include "trace/frame.hpp"

#include "trace/narration.hpp"

#include <algorithm>

namespace loopline::trace {
namespace {

bool moves_callback(const Event& event) {
  using enum EventKind;
  return event.kind == Schedule || event.kind == Move || event.kind == Start || event.kind == Finish ||
         (event.kind == Cancel && event.lane != Place::None);
}

/// The call into the runtime that a step is the effect of. It is on the stack for that step alone.
TextId api_of(const Trace& trace, const Event& event) {
  if (event.kind == EventKind::Output) return trace.output[event.subject].api;
  if (event.kind != EventKind::Schedule) return 0;
  const Callback& callback = trace.callbacks[event.subject];
  return callback.from_call ? callback.api : 0;
}

bool is_api_frame(const Trace& trace, const Event& event) {
  return event.kind == EventKind::Call && trace.sites[event.subject].line == 0;
}

void write_stack_frame(JsonWriter& json, const Trace& trace, EventId id) {
  const Event& event = trace.events[id];
  const auto frame = json.object();
  json.number("id", id);
  if (event.kind == EventKind::Start) {
    json.string("name", trace.texts[trace.callbacks[event.subject].label]);
    json.string("kind", "callback");
    write_span(json, trace, trace.callbacks[event.subject].site);
    write_chip(json, "chip", trace, id);
  } else {
    json.string("name", trace.texts[trace.sites[event.subject].name]);
    json.string("kind", is_api_frame(trace, event) ? "api" : "function");
    write_span(json, trace, event.subject);
  }
}

void write_stack(JsonWriter& json, const Trace& trace, const State& state, ThreadId thread) {
  const ThreadSummary& summary = state.summary().threads[thread];
  std::vector<EventId> frames = state.front(thread, Place::Stack, shown_per_place);
  if (!summary.running.empty() && summary.running.front() < frames.back()) frames.back() = summary.running.front();

  const Event& step = trace.events[state.summary().event];
  const bool in_program = step.thread == thread && !frames.empty() && !is_api_frame(trace, trace.events[frames[0]]);
  const TextId api = in_program ? api_of(trace, step) : 0;

  json.number("depth", summary.counts[std::to_underlying(Place::Stack)] + (api == 0 ? 0 : 1));
  const auto stack = json.array("stack");
  for (auto frame = frames.rbegin(); frame != frames.rend(); ++frame)
    write_stack_frame(json, trace, *frame);
  if (api == 0) return;
  const auto frame = json.object();
  json.number("id", state.summary().event);
  json.string("name", trace.texts[api]);
  json.string("kind", "api");
}

void write_places(JsonWriter& json, const Trace& trace, const State& state, ThreadId thread) {
  const auto places = json.object("places");
  for (std::size_t index = std::to_underlying(Place::Script); index < place_count; ++index) {
    const std::uint32_t count = state.summary().threads[thread].counts[index];
    if (count == 0) continue;
    const auto place = static_cast<Place>(index);
    const auto queue = json.object(name_of(place));
    json.number("count", count);
    const auto chips = json.array("chips");
    for (const EventId event : state.front(thread, place, shown_per_place))
      write_chip(json, {}, trace, event);
  }
}

void write_gauges(JsonWriter& json, const Trace& trace, const State& state, ThreadId thread) {
  const auto gauges = json.array("gauges");
  for (const EventId id : state.front(thread, Place::Buffers, shown_per_place)) {
    const Event& event = trace.events[id];
    const auto gauge = json.object();
    json.number("id", event.subject);
    json.string("label", trace.texts[trace.callbacks[event.subject].label]);
    json.number("level", trace.details[event.detail].number);
    json.number("limit", trace.details[event.detail].due);
  }
}

void write_nothing(JsonWriter& json) {
  json.number("depth", 0);
  for (const char* name : {"stack", "gauges"})
    std::ignore = json.array(name);
  for (const char* name : {"places", "alive"})
    std::ignore = json.object(name);
}

void write_thread(JsonWriter& json, const Trace& trace, const State& state, ThreadId id) {
  const ThreadSummary& summary = state.summary().threads[id];
  const Event& phase = trace.events[summary.phase];
  const auto thread = json.object();
  json.number("id", id);
  json.string("kind", name_of(trace.threads[id].kind));
  json.string("name", trace.texts[trace.threads[id].name]);
  json.string("phase", name_of(phase.phase));
  json.number("turn", phase.subject);
  // What an ended thread leaves behind never runs.
  if (phase.phase == Phase::Ended) return write_nothing(json);
  write_stack(json, trace, state, id);
  write_places(json, trace, state, id);
  write_alive(json, summary);
  write_gauges(json, trace, state, id);
}

void write_move(JsonWriter& json, const Trace& trace, EventId id) {
  const Event& event = trace.events[id];
  const auto move = json.object("move");
  write_chip(json, "chip", trace, id);
  json.optional_string("from", name_of(trace.events[event.previous].place));
  json.optional_string("to", name_of(event.place));
}

} // namespace

void write_span(JsonWriter& json, const Trace& trace, SiteId site) {
  write_span(json, trace.texts[trace.sites[site].file], trace.sites[site]);
}

void write_span(JsonWriter& json, std::string_view file, const Site& site) {
  if (site.line == 0) return;
  const auto span = json.object("span");
  json.string("file", file);
  json.number("line", site.line);
  json.number("column", site.column);
  json.number("endLine", site.end_line);
  json.number("endColumn", site.end_column);
}

void write_chip(JsonWriter& json, std::string_view name, const Trace& trace, EventId event) {
  const Event& latest = trace.events[event];
  const Callback& callback = trace.callbacks[latest.subject];
  const Detail& detail = trace.details[latest.detail];
  const auto chip = json.object(name);
  json.number("id", latest.subject);
  json.string("label", trace.texts[callback.label]);
  json.string("api", trace.texts[callback.api]);
  json.string("lane", name_of(latest.lane));
  write_span(json, trace, callback.site);
  if (callback.cause != 0) json.number("parent", trace.events[callback.cause].subject);
  if (callback.internal) json.boolean("internal", true);
  json.optional_string("holds", name_of(latest.holds));
  json.number("since", detail.arrival != 0 ? trace.events[detail.arrival].time : latest.time);
  if (detail.due != 0) json.number("due", detail.due);
  if (latest.place == Place::Pool) json.number("slot", detail.number);
  json.optional_string("detail", trace.texts[detail.awaited]);
  json.optional_string("store", trace.texts[callback.store]);
}

void write_alive(JsonWriter& json, const ThreadSummary& thread) {
  const auto alive = json.object("alive");
  for (std::size_t holder = 1; holder < holder_count; ++holder)
    if (thread.alive[holder] > 0) json.number(name_of(static_cast<Holder>(holder)), thread.alive[holder]);
}

std::string frame_json(const Trace& trace, const State& state, std::string_view runtime) {
  const Summary& summary = state.summary();
  const Event& event = trace.events[summary.event];
  JsonWriter json;
  {
    const auto frame = json.object();
    json.number("step", std::max<Step>(summary.steps, 1) - 1);
    json.string("kind", name_of(event.kind));
    json.number("time", event.time);
    json.number("thread", event.thread);
    write_span(json, trace, event.site);
    json.optional_string("lane", name_of(event.lane));
    write_narration(json, trace, summary, runtime);
    if (event.kind == EventKind::Start) json.string("rule", name_of(event.rule));
    if (moves_callback(event)) write_move(json, trace, summary.event);
    json.number("printed", summary.printed);
    if (summary.paint != 0)
      json.string("document", trace.texts[trace.details[trace.events[summary.paint].detail].text]);

    const auto threads = json.array("threads");
    for (std::size_t id = 0; id < trace.threads.size(); ++id)
      if (trace.threads[id].born <= summary.event) write_thread(json, trace, state, static_cast<ThreadId>(id));
  }
  return json.take();
}

} // namespace loopline::trace
