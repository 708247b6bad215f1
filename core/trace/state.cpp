#include "trace/state.hpp"

namespace loopline::trace {

State::State(const Trace& trace) : State(trace, {.threads = std::vector<ThreadSummary>(trace.threads.size())}, {}) {}

State::State(const Trace& trace, Summary summary, const std::vector<EventId>& occupants)
    : trace_(&trace), summary_(std::move(summary)), places_(trace.threads.size()) {
  for (const EventId id : occupants)
    place_of(trace.events[id]).insert(occupant(id));
}

void State::advance() {
  const EventId id = ++summary_.event;
  const Event& event = trace_->events[id];
  if (event.is_step()) ++summary_.steps;

  if (const Event& previous = trace_->events[event.previous]; previous.place != Place::None) {
    place_of(previous).erase(occupant(event.previous));
    count(previous, -1);
  }
  if (event.place != Place::None) {
    place_of(event).insert(occupant(id));
    count(event, 1);
  }

  ThreadSummary& thread = summary_.threads[event.thread];
  switch (event.kind) {
  case EventKind::Start: thread.running.push_back(id); break;
  case EventKind::Finish: thread.running.pop_back(); break;
  case EventKind::Phase: thread.phase = id; break;
  case EventKind::Output: summary_.printed = event.subject + 1; break;
  case EventKind::Paint: summary_.paint = id; break;
  default: break;
  }
}

std::vector<EventId> State::front(ThreadId thread, Place place, std::size_t limit) const {
  std::vector<EventId> events;
  for (const Occupant& occupant : places_[thread][std::to_underlying(place)]) {
    if (events.size() == limit) break;
    events.push_back(occupant.event);
  }
  return events;
}

State::Occupant State::occupant(EventId id) const {
  const Event& event = trace_->events[id];
  const Detail& detail = trace_->details[event.detail];
  const EventId arrival = detail.arrival != 0 ? detail.arrival : id;
  switch (info(event.place).order) {
  case Order::Arrival: return {0, arrival, id};
  case Order::Newest: return {-static_cast<double>(arrival), arrival, id};
  case Order::Due: return {detail.due, arrival, id};
  case Order::Identity: return {static_cast<double>(event.subject), arrival, id};
  }
  std::unreachable();
}

void State::count(const Event& event, int change) {
  ThreadSummary& thread = summary_.threads[event.thread];
  thread.counts[std::to_underlying(event.place)] += change;
  thread.alive[std::to_underlying(event.holds)] += change;
}

} // namespace loopline::trace
