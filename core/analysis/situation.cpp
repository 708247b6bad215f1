#include "analysis/situation.hpp"

#include "host/thread.hpp"

#include <utility>

namespace loopline::analysis {
namespace {

using trace::EventKind;
using trace::Place;

bool is_request(Place place) {
  return place == Place::Pool || place == Place::PoolQueue;
}

bool is_job(Place place) {
  return place == Place::Microtasks || place == Place::Promises;
}

} // namespace

void Situation::catch_up(const host::Session& run) {
  const trace::Trace& trace = run.recorder.trace();
  names_.resize(trace.callbacks.size());
  while (strands_.size() < trace.threads.size())
    strands_.push_back({.outside = {.name = strands_.size()}, .history = strands_.size()});
  // Once files have changed, it matters in which order the pool did its work.
  for (; unread_ < trace.events.size(); ++unread_)
    read(trace, unread_, !run.file_changes.empty() && run.file_changes.front() <= unread_);
  sharing_.catch_up(run.exchanges);
}

void Situation::read(const trace::Trace& trace, trace::EventId id, bool have_files_changed) {
  const trace::Event& event = trace.events[id];
  // A message is recorded on the thread that gets it, and named after the callback that sent it.
  const trace::EventId cause = event.kind == EventKind::Schedule ? trace.callbacks[event.subject].cause : 0;
  Strand& strand = strands_[cause != 0 ? trace.events[cause].thread : event.thread];
  Round& round = strand.round;
  const bool is_outside = strand.running.empty();
  Activation& current = is_outside ? strand.outside : strand.running.back();
  switch (event.kind) {
  case EventKind::Schedule: names_[event.subject] = combine(current.name, current.children++); [[fallthrough]];
  case EventKind::Move:
  case EventKind::Cancel:
    waiting_.erase(event.previous);
    if (event.place != Place::None) waiting_.insert(id);
    if (is_outside) {
      const bool has_worked = trace.events[event.previous].place == Place::Pool;
      if (has_worked && have_files_changed) strand.history = combine(strand.history, names_[event.subject]);
    } else if (is_request(event.place)) {
      ++round.requests;
    } else if (!is_job(event.place)) {
      round.has_other_effects = true;
    }
    break;
  case EventKind::Start: {
    waiting_.erase(event.previous);
    const Hash name = names_[event.subject] = combine(names_[event.subject], 0);
    if (is_outside && event.lane != Place::NextTick && event.lane != Place::Microtasks) strand.end_round();
    if (round.name == 0) round.name = name;
    // A statement that schedules something has no event of its own, whatever else it does.
    if (!trace.callbacks[event.subject].internal) round.has_other_effects = true;
    strand.running.push_back({.name = name});
    break;
  }
  case EventKind::Finish:
    if (!is_outside) strand.running.pop_back();
    break;
  case EventKind::Output:
    printers_ = combine(printers_, event.thread);
    history_of_output_ = combine(strand.history, round.name);
    [[fallthrough]];
  case EventKind::Statement:
  case EventKind::Call:
  case EventKind::Gauge:
  case EventKind::Paint: round.has_other_effects = true; break;
  case EventKind::Phase:
    if (event.phase == trace::Phase::Ended) strand.running.clear();
    break;
  case EventKind::Return:
  case EventKind::Note: break;
  }
}

void Situation::Strand::end_round() {
  const Round ended = std::exchange(round, {});
  if (ended.name == 0) return;
  if (ended.requests == 1 && !ended.has_other_effects) {
    mere_trips += ended.name;
  } else {
    history = combine(history, ended.name);
  }
}

// Each thread has its own queues, except for the one in front of the pool.
Hash Situation::hash_queues(const trace::Trace& trace) const {
  std::map<Hash, Hash> queues;
  Hash sum = 0;
  for (const trace::EventId id : waiting_) {
    const trace::Event& event = trace.events[id];
    if (is_job(event.place)) continue;
    const Hash queue = combine(std::to_underlying(event.place), event.place == Place::PoolQueue ? 0 : event.thread);
    Hash& members = queues.try_emplace(queue, queue).first->second;
    sum += members = combine(members, names_[event.subject]);
  }
  return sum;
}

Hash Situation::hash(const host::Session& run, sim::DecisionKind decision) {
  const trace::Trace& trace = run.recorder.trace();
  if (trace.truncated) return 0;
  Hash hash = combine(combine(printers_, sharing_.hash()), hash_queues(trace));
  // No thread is running while the next one is picked.
  if (decision != sim::DecisionKind::ThreadOrder) {
    const trace::ThreadId active = run.active_thread() != nullptr ? run.active_thread()->id : 0;
    if (!strands_[active].running.empty()) return 0;
    hash = combine(hash, active);
  }
  for (Strand& strand : strands_) {
    if (strand.running.empty()) strand.end_round();
    hash = combine(combine(combine(hash, strand.history), strand.mere_trips), strand.round.name);
  }
  if (run.threads().size() == 1) return hash;
  for (const host::Thread* thread : run.threads()) {
    for (const std::int64_t number : thread->position())
      hash = combine(hash, number);
  }
  return hash;
}

} // namespace loopline::analysis
