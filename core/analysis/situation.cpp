#include "analysis/situation.hpp"

#include <algorithm>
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

Hash combine(Hash first, Hash second) {
  Hash hash = (first * 0x9E37'79B9'7F4A'7C15) + second + 1;
  hash = (hash ^ (hash >> 31U)) * 0xBF58'476D'1CE4'E5B9;
  return hash ^ (hash >> 29U);
}

void Situation::catch_up(const trace::Trace& trace, std::span<const trace::EventId> file_changes) {
  names_.resize(trace.callbacks.size());
  for (; unread_ < trace.events.size(); ++unread_)
    read(trace, unread_, !file_changes.empty() && file_changes.front() <= unread_);
}

void Situation::read(const trace::Trace& trace, trace::EventId id, bool have_files_changed) {
  const trace::Event& event = trace.events[id];
  // A message is recorded on the thread that gets it, and named after the callback that sent it.
  const trace::EventId cause = event.kind == EventKind::Schedule ? trace.callbacks[event.subject].cause : 0;
  const trace::ThreadId thread = cause != 0 ? trace.events[cause].thread : event.thread;
  const auto innermost = std::ranges::find(running_.rbegin(), running_.rend(), thread, &Activation::thread);
  const bool is_outside = innermost == running_.rend();
  Activation& current = is_outside ? outside_ : *innermost;
  // Callbacks of different threads overlap, so the order of their effects counts too.
  if (running_.size() > 1 && trace.threads.size() > 1 && event.kind == EventKind::Output)
    history_ = combine(history_, current.name);
  switch (event.kind) {
  case EventKind::Schedule: names_[event.subject] = combine(current.name, current.children++); [[fallthrough]];
  case EventKind::Move:
  case EventKind::Cancel:
    waiting_.erase(event.previous);
    if (event.place != Place::None) waiting_.insert(id);
    if (is_outside) {
      const bool has_worked = trace.events[event.previous].place == Place::Pool;
      if (has_worked && have_files_changed) history_ = combine(history_, names_[event.subject]);
    } else if (is_request(event.place)) {
      ++round_.requests;
    } else if (!is_job(event.place)) {
      round_.has_other_effects = true;
    }
    break;
  case EventKind::Start: {
    waiting_.erase(event.previous);
    Hash& name = names_[event.subject] = combine(names_[event.subject], 0);
    if (is_outside && event.lane != Place::NextTick && event.lane != Place::Microtasks) end_round();
    if (round_.name == 0) round_.name = name;
    // A statement that schedules something has no event of its own, whatever else it does.
    if (!trace.callbacks[event.subject].internal) round_.has_other_effects = true;
    running_.push_back({.name = name, .thread = thread});
    break;
  }
  case EventKind::Finish:
    if (!is_outside) running_.erase(std::next(innermost).base());
    break;
  case EventKind::Output: history_of_output_ = combine(history_, round_.name); [[fallthrough]];
  case EventKind::Statement:
  case EventKind::Call:
  case EventKind::Gauge:
  case EventKind::Paint: round_.has_other_effects = true; break;
  case EventKind::Phase:
    if (event.phase != trace::Phase::Ended) break;
    std::erase_if(running_, [&](const Activation& running) { return running.thread == thread; });
    history_ = combine(history_, thread);
    break;
  case EventKind::Return:
  case EventKind::Note: break;
  }
}

void Situation::end_round() {
  const Round round = std::exchange(round_, {});
  if (round.name == 0) return;
  if (round.requests == 1 && !round.has_other_effects) {
    mere_trips_ += round.name;
  } else {
    history_ = combine(history_, round.name);
  }
}

Hash Situation::hash(const trace::Trace& trace) {
  if (!running_.empty() || trace.truncated) return 0;
  end_round();
  Hash hash = combine(history_, mere_trips_);
  for (const trace::EventId id : waiting_) {
    const trace::Event& event = trace.events[id];
    if (!is_job(event.place)) hash = combine(combine(hash, names_[event.subject]), std::to_underlying(event.place));
  }
  return hash;
}

} // namespace loopline::analysis
