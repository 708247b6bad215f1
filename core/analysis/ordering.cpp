// Two callbacks were rarely rivals themselves. The order was settled at the moment when the first started, between it
// and whichever ancestor of the second was waiting then, so that is the pair whose places name the rule.
#include "analysis/ordering.hpp"

#include "trace/frame.hpp"

namespace loopline::analysis {
namespace {

using trace::Event;
using trace::EventId;
using trace::EventKind;
using trace::Place;
using trace::Rule;
using trace::Trace;

bool is_checkpoint(Place place) {
  return place == Place::NextTick || place == Place::Microtasks;
}

/// The moment at which the order was settled.
struct Contest {
  std::string_view rule;
  EventId winner = 0; ///< Its start.
  EventId loser = 0;  ///< The event that put it where it waited then; its start if it did not wait.
};

/// The latest event before `moment` of the callback that started at `start`, or none if it did not exist yet.
EventId whereabouts(const Trace& trace, EventId start, EventId moment) {
  EventId event = start;
  while (event > moment)
    event = trace.events[event].previous;
  return event;
}

/// The start of the callback that made the one started at `start` ready: by settling its promise, or scheduling it.
EventId enabler(const Trace& trace, EventId start) {
  const EventId arrival = trace.events[start].previous;
  if (trace.events[trace.events[arrival].previous].place == Place::Promises) return running_at(trace, arrival);
  return trace.callbacks[trace.events[start].subject].cause;
}

/// The start of the loop's callback after which the tick or microtask that started at `start` was drained.
EventId drained_after(const Trace& trace, EventId start) {
  for (EventId id = start; id > 0; --id) {
    const Event& event = trace.events[id];
    if (event.kind == EventKind::Start && event.thread == trace.events[start].thread && !is_checkpoint(event.lane)) {
      return id;
    }
  }
  return 0;
}

/// The start of the browser's task that called the listener started at `start`. Any other start is its own task.
EventId dispatcher(const Trace& trace, EventId start) {
  while (trace.events[start].rule == Rule::Listener)
    start = drained_after(trace, start - 1);
  return start;
}

std::string_view rule_between_timers(const Trace& trace, const Event& winner, const Event& loser) {
  if (winner.rule == Rule::TimerSameList) return "timerList";
  const auto delay = [&](const Event* event) {
    while (event->place != Place::TimerList && event->previous != 0)
      event = &trace.events[event->previous];
    return trace.details[event->detail].number;
  };
  return delay(&winner) == delay(&loser) ? "timerTie" : "timerDue";
}

std::string_view rule_against_checkpoint(const Event& winner) {
  if (winner.rule == Rule::AfterThrow) return "afterThrow";
  if (winner.rule == Rule::NoCheckpoint) return "noCheckpoint";
  if (winner.lane == Place::NextTick) return "ticksFirst";
  if (winner.rule == Rule::MicrotaskAfterModule) return "moduleMicrotasks";
  return winner.lane == Place::Microtasks ? "microtasksFinish" : "later";
}

/// Why `winner` started while `loser` waited.
std::string_view rule_between(const Trace& trace, const Event& winner, const Event& loser) {
  constexpr double shortest_delay = 1;
  if (winner.lane == Place::Script) return "scriptFirst";
  if (winner.lane == Place::Timers && loser.lane == Place::Timers) return rule_between_timers(trace, winner, loser);
  if (winner.lane == loser.place) {
    if (loser.place == Place::Close) return "closeOrder";
    return loser.place == Place::Poll ? "finishOrder" : "queueOrder";
  }
  if (is_checkpoint(loser.place)) return rule_against_checkpoint(winner);
  if (is_checkpoint(winner.lane)) return "checkpoint";
  if (loser.place == Place::TimerList) {
    if (winner.lane == Place::Tasks) return "notQueued";
    return trace.details[loser.detail].due > winner.time + shortest_delay ? "notDue" : "phaseOrder";
  }
  return loser.place == loser.lane ? "phaseOrder" : "notReady";
}

Contest find_contest(const Trace& trace, EventId first, EventId second) {
  if (first == second) return {"sameCallback", first, second};
  if (first == 0 || second == 0) return {"later", first, second};
  if (trace.events[first].thread != trace.events[second].thread) return {"threads", first, second};
  if (second < first) return {"calledInside", first, second};

  EventId rival = second;
  EventId waiting = 0;
  for (; rival > first; rival = enabler(trace, rival)) {
    const EventId task = dispatcher(trace, rival);
    if (task < first) return {is_checkpoint(trace.events[first].lane) ? "betweenListeners" : "listeners", first, rival};
    rival = task;
    waiting = whereabouts(trace, rival, first);
    if (waiting == first) return {"repeats", first, rival};
    const Place place = trace.events[waiting].place;
    if (place != Place::None && place != Place::Stack && place != Place::Promises) break;
  }
  if (rival == first) return {"causedBy", first, second};
  if (rival < first) return {"later", first, second};

  // A tick or microtask follows its callback at once, so that callback was the real rival of another in the loop.
  if (is_checkpoint(trace.events[first].lane) && !is_checkpoint(trace.events[waiting].place)) {
    const EventId owner = drained_after(trace, first);
    const bool was_rival = whereabouts(trace, rival, owner) != 0 && trace.events[owner].lane != Place::Script;
    if (was_rival) return find_contest(trace, owner, rival);
  }
  return {rule_between(trace, trace.events[first], trace.events[waiting]), first, waiting};
}

} // namespace

EventId running_at(const Trace& trace, EventId event) {
  for (EventId id = event; id > 0;) {
    const Event& earlier = trace.events[id];
    const bool is_here = earlier.thread == trace.events[event].thread;
    if (is_here && earlier.kind == EventKind::Start) return id;
    id = (is_here && earlier.kind == EventKind::Finish ? earlier.previous : id) - 1;
  }
  return 0;
}

void write_ordering(trace::JsonWriter& json, std::string_view name, const trace::Playback& playback, EventId first,
                    EventId second, std::string_view runtime) {
  const Trace& trace = playback.trace();
  const Contest contest = find_contest(trace, first, second);
  const auto label = [&](EventId event) -> const std::string& {
    return trace.texts[trace.callbacks[trace.events[event].subject].label];
  };
  const auto ordering = json.object(name);
  json.number("step", playback.step_of(contest.winner));
  if (contest.winner != 0) trace::write_chip(json, "winner", trace, contest.winner);
  if (contest.loser != 0) trace::write_chip(json, "loser", trace, contest.loser);

  const auto narration = json.object("narration");
  json.string("key", "order." + std::string(contest.rule));
  const auto arguments = json.object("args");
  json.string("runtime", runtime);
  json.string("first", label(contest.winner));
  json.string("second", label(contest.loser));
  json.string("firstQueue", name_of(trace.events[contest.winner].lane));
  json.string("secondQueue", name_of(trace.events[contest.loser].lane));
  if (trace.events[contest.winner].subject != trace.events[first].subject) json.string("firstLed", label(first));
  if (trace.events[contest.loser].subject != trace.events[second].subject) json.string("secondLed", label(second));
}

} // namespace loopline::analysis
