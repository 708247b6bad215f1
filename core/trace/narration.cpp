#include "trace/narration.hpp"

#include <algorithm>

namespace loopline::trace {
namespace {

/// The next step's event, or the empty event at the end of the trace.
const Event& next_step(const Trace& trace, EventId id) {
  while (++id < trace.events.size())
    if (trace.events[id].is_step()) return trace.events[id];
  return trace.events[0];
}

/// What tells one event of a kind from another, as far as its sentence goes.
std::string_view variant_of(const Trace& trace, const Event& event, const Event& next) {
  switch (event.kind) {
  case EventKind::Schedule:
  case EventKind::Move: return name_of(event.place);
  case EventKind::Start: return name_of(event.rule);
  case EventKind::Phase: return name_of(event.phase);
  case EventKind::Output: return name_of(trace.output[event.subject].stream);
  // What runs next is read from the trace, so the sentence holds whatever rule decided it.
  case EventKind::Finish: {
    const bool drains =
        next.kind == EventKind::Start && (next.lane == Place::NextTick || next.lane == Place::Microtasks);
    return drains ? name_of(next.lane) : "";
  }
  default: return "";
  }
}

std::string key_of(const Trace& trace, const Event& event, const Event& next) {
  if (event.message == Message::PollWaitsForIo && event.detail == 0) return "poll.waitsForever";
  if (event.message != Message::Usual) return std::string(info(event.message).key);
  std::string key(name_of(event.kind));
  if (const std::string_view variant = variant_of(trace, event, next); !variant.empty()) (key += '.') += variant;
  return key;
}

/// The first line of some output, cut short between two characters.
std::string excerpt(std::string_view text) {
  constexpr std::size_t longest = 60;
  const std::string_view line = text.substr(0, text.find('\n'));
  std::size_t length = std::min(line.size(), longest);
  while (length > 0 && length < line.size() && (line[length] & 0xC0) == 0x80)
    --length;
  return std::string(line.substr(0, length)) + (length + 1 < text.size() ? "…" : "");
}

void write_callback(JsonWriter& json, const Trace& trace, const Event& event) {
  const Callback& callback = trace.callbacks[event.subject];
  const Event& previous = trace.events[event.previous];
  const Detail& detail = trace.details[event.detail];
  const Detail& before = trace.details[previous.detail];
  json.string("callback", trace.texts[callback.label]);
  json.string("api", trace.texts[callback.api]);
  json.optional_string("from", name_of(previous.place));
  json.optional_string("awaited", trace.texts[detail.awaited != 0 ? detail.awaited : before.awaited]);
  if (callback.internal) json.number("internal", 1);
  if (event.place == Place::TimerList)
    json.number("delay", detail.number);
  else if (previous.place == Place::TimerList)
    json.number("delay", before.number);
  if (event.place == Place::Pool) json.number("slot", detail.number + 1);
  if (event.previous != 0) json.number("waited", event.time - previous.time);
}

void write_subject(JsonWriter& json, const Trace& trace, const Event& event) {
  switch (event.kind) {
  case EventKind::Statement: json.string("code", trace.texts[trace.sites[event.site].name]); break;
  case EventKind::Call:
  case EventKind::Return: json.string("callback", trace.texts[trace.sites[event.subject].name]); break;
  case EventKind::Output: json.string("text", excerpt(trace.output[event.subject].text)); break;
  case EventKind::Phase:
  case EventKind::Note:
  case EventKind::Paint: break;
  default: write_callback(json, trace, event);
  }
}

} // namespace

void write_narration(JsonWriter& json, const Trace& trace, const Summary& summary, std::string_view runtime) {
  const Event& event = trace.events[summary.event];
  const Event& next = next_step(trace, summary.event);
  const ThreadSummary& thread = summary.threads[event.thread];

  const auto narration = json.object("narration");
  json.string("key", summary.steps == 0 ? "empty" : key_of(trace, event, next));
  const auto args = json.object("args");
  json.string("runtime", runtime);
  if (event.thread != 0) {
    json.string("thread", trace.texts[trace.threads[event.thread].name]);
    json.string("threadKind", name_of(trace.threads[event.thread].kind));
  }
  json.number("turn", trace.events[thread.phase].subject);
  if (event.site != 0) json.number("line", trace.sites[event.site].line);
  write_subject(json, trace, event);

  if (!thread.running.empty()) {
    const Event& start = trace.events[thread.running.back()];
    json.string("running", trace.texts[trace.callbacks[start.subject].label]);
    json.string("within", name_of(start.rule));
  } else if (event.kind == EventKind::Finish) {
    json.string("within", name_of(trace.events[event.previous].rule));
  }
  if (next.kind == EventKind::Start) json.string("next", trace.texts[trace.callbacks[next.subject].label]);

  const MessageInfo& message = info(event.message);
  const Detail& detail = trace.details[event.detail];
  if (!message.number_name.empty()) json.number(message.number_name, detail.number);
  if (!message.text_name.empty()) json.string(message.text_name, trace.texts[detail.text]);
}

} // namespace loopline::trace
