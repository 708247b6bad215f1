#include "api/result.hpp"

#include "js/unicode/utf.hpp"
#include "trace/frame.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <vector>

namespace loopline::api {
namespace {

using Kind = host::Ending::Kind;
using trace::JsonWriter;
using trace::Place;

#define LOOPLINE_NAME(enumerator, name) std::string_view(name),
constexpr std::array ending_names{LOOPLINE_ENDINGS(LOOPLINE_NAME)};
#undef LOOPLINE_NAME

void write_span(JsonWriter& json, const host::Span& span) {
  trace::write_span(json, span.file, {0, 0, span.line, span.column, span.end_line, span.end_column});
}

/// Lists the program's callbacks that are stuck behind whatever keeps the thread busy.
void write_never_ran(JsonWriter& json, const host::Ending& ending, const trace::Trace& trace,
                     const trace::State* last) {
  constexpr std::size_t most = 4;
  const auto never_ran = json.array("neverRan");
  if (last == nullptr) return;
  const trace::ThreadId thread = trace.events.back().thread;
  for (std::size_t index = std::to_underlying(Place::NextTick); index < trace::place_count; ++index) {
    const auto place = static_cast<Place>(index);
    if (place == Place::Promises || name_of(place) == ending.name) continue;
    for (const trace::EventId event : last->front(thread, place, most)) {
      const trace::Callback& callback = trace.callbacks[trace.events[event].subject];
      const auto entry = json.object();
      json.string("label", trace.texts[callback.label]);
      json.string("api", trace.texts[callback.api]);
      trace::write_span(json, trace, callback.site);
    }
  }
}

/// What keeps the main thread alive. An interval does not count while it runs, so the latest holder may stand in.
trace::ThreadSummary holders(const trace::Trace& trace, const trace::State& last) {
  trace::ThreadSummary thread = last.summary().threads.front();
  const auto is_zero = [](std::uint32_t count) { return count == 0; };
  if (!std::all_of(thread.alive.begin() + 1, thread.alive.end(), is_zero)) return thread;
  const auto holds = [](const trace::Event& event) { return event.thread == 0 && event.holds != trace::Holder::None; };
  const auto latest = std::find_if(trace.events.rbegin(), trace.events.rend(), holds);
  if (latest != trace.events.rend()) thread.alive[std::to_underlying(latest->holds)] = 1;
  return thread;
}

/// Lists what the visitor can send something to, each once and with the time from which it is there.
void write_receivers(JsonWriter& json, const trace::Trace& trace) {
  using trace::Message;
  constexpr std::size_t most = 16;
  std::vector<const trace::Event*> found;
  const auto name = [&](const trace::Event* event) { return trace.details[event->detail].awaited; };
  for (const trace::Event& event : trace.events) {
    const bool is_for_main = event.message == Message::SignalWatched || event.message == Message::InputOpens;
    if (event.message != Message::Listens && !(is_for_main && event.thread == 0)) continue;
    if (found.size() < most && std::ranges::find(found, name(&event), name) == found.end()) found.push_back(&event);
  }
  if (found.empty()) return;
  const auto receivers = json.array("receivers");
  for (const trace::Event* event : found) {
    const auto entry = json.object();
    const std::string_view kind = event->message == Message::SignalWatched ? "signal" : "stdin";
    json.string("kind", event->message == Message::Listens ? "request" : kind);
    json.string("name", trace.texts[name(event)]);
    json.number("time", event->time);
  }
}

} // namespace

void write_ending(JsonWriter& json, const host::Ending& ending, const trace::Trace& trace, const trace::State* last) {
  const auto object = json.object("ending");
  json.string("kind", ending_names[std::to_underlying(ending.kind)]);
  write_span(json, ending.span);
  switch (ending.kind) {
  case Kind::Exited: break;
  case Kind::SyntaxError: json.string("message", ending.name); break;
  case Kind::Unsupported:
  case Kind::Limit:
  case Kind::Needs:
    json.string("name", ending.name);
    json.optional_string("nearest", ending.nearest);
    break;
  case Kind::Starved:
  case Kind::Spinning:
  case Kind::Computing:
    json.optional_string("by", ending.name);
    write_never_ran(json, ending, trace, last);
    break;
  case Kind::Alive:
  case Kind::Idle:
    json.boolean("idle", ending.kind == Kind::Idle);
    trace::write_alive(json, last == nullptr ? trace::ThreadSummary{} : holders(trace, *last));
    break;
  }
}

void write_exchanges(JsonWriter& json, const host::Session& session) {
  write_receivers(json, session.recorder.trace());
  if (!session.replies.empty()) {
    const auto replies = json.array("replies");
    for (const host::Reply& reply : session.replies) {
      const auto entry = json.object();
      json.string("url", reply.url);
      json.number("status", reply.status);
      json.string("body", reply.body);
      json.number("latency", reply.latency);
    }
  }
  if (session.answers.empty()) return;
  const trace::Trace& trace = session.recorder.trace();
  std::map<std::size_t, double> times;
  for (const trace::Event& event : trace.events) {
    if (event.message == trace::Message::VisitorAnswered)
      times.emplace(static_cast<std::size_t>(trace.details[event.detail].number), event.time);
  }
  const auto answers = json.array("answers");
  for (const auto& [input, text] : session.answers) {
    if (text.empty()) continue;
    const auto entry = json.object();
    json.number("input", static_cast<double>(input));
    if (const auto time = times.find(input); time != times.end()) json.number("time", time->second);
    // An answer may be binary, or cut inside a character.
    json.string("text", js::to_utf8(js::to_utf16(text)));
  }
}

} // namespace loopline::api
