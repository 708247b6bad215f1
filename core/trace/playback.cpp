#include "trace/playback.hpp"

#include <algorithm>

namespace loopline::trace {

Playback::Playback(const Trace& trace, EventId interval) : trace_(&trace), interval_(interval) {
  State state(trace);
  for (EventId applied = 0;; ++applied) {
    if (applied % interval == 0) save(state);
    if (applied + 1 == trace.events.size()) break;
    state.advance();
  }
}

// Of each place a checkpoint keeps as many as a frame shows, plus one for each that leaves before the next checkpoint.
// That is enough to replay up to there, however long the queues are.
void Playback::save(const State& state) {
  const auto& events = trace_->events;
  std::vector<std::array<std::uint32_t, place_count>> departures(trace_->threads.size());
  const std::size_t first = state.summary().event + 1;
  const std::size_t end = first + std::min<std::size_t>(interval_, events.size() - first);
  for (std::size_t id = first; id < end; ++id) {
    if (events[id].previous >= first) continue;
    const Event& previous = events[events[id].previous];
    ++departures[previous.thread][std::to_underlying(previous.place)];
  }

  Checkpoint& checkpoint = checkpoints_.emplace_back(Checkpoint{.summary = state.summary()});
  for (std::size_t thread = 0; thread < departures.size(); ++thread) {
    for (std::size_t place = 0; place < place_count; ++place) {
      const std::size_t needed = shown_per_place + departures[thread][place];
      const auto front = state.front(static_cast<ThreadId>(thread), static_cast<Place>(place), needed);
      checkpoint.occupants.insert(checkpoint.occupants.end(), front.begin(), front.end());
    }
  }
}

State Playback::state_at(Step step) const {
  step = clamp(step);
  const Checkpoint& checkpoint = checkpoint_before(step);
  State state(*trace_, checkpoint.summary, checkpoint.occupants);
  while (state.summary().steps <= step && state.summary().steps < trace_->steps)
    state.advance();
  return state;
}

State Playback::state_at_end() const {
  State state(*trace_, checkpoints_.back().summary, checkpoints_.back().occupants);
  while (state.summary().event + 1 < trace_->events.size())
    state.advance();
  return state;
}

EventId Playback::event_of(Step step) const {
  if (trace_->steps == 0) return 0;
  step = clamp(step);
  const Summary& summary = checkpoint_before(step).summary;
  EventId event = summary.event;
  for (Step steps = summary.steps; steps <= step;)
    if (trace_->events[++event].is_step()) ++steps;
  return event;
}

Step Playback::step_of(EventId event) const {
  if (event == 0) return 0;
  const Summary& summary = checkpoints_[(event - 1) / interval_].summary;
  Step steps = summary.steps;
  for (EventId before = summary.event + 1; before < event; ++before)
    if (trace_->events[before].is_step()) ++steps;
  return clamp(steps);
}

Step Playback::clamp(Step step) const {
  return trace_->steps == 0 ? 0 : std::min(step, trace_->steps - 1);
}

const Playback::Checkpoint& Playback::checkpoint_before(Step step) const {
  const auto is_before = [step](const Checkpoint& checkpoint) { return checkpoint.summary.steps <= step; };
  return *std::prev(std::partition_point(checkpoints_.begin(), checkpoints_.end(), is_before));
}

} // namespace loopline::trace
