// The record of a run: a list of small events, and the tables that they point into.
#pragma once

#include "trace/vocabulary.hpp"

#include <cstdint>
#include <deque>
#include <string>
#include <vector>

namespace loopline::trace {

/// Indexes into the tables of a `Trace`. Row 0 of each table stands for "none".
using CallbackId = std::uint32_t;
using EventId = std::uint32_t;
using SiteId = std::uint32_t;
using TextId = std::uint32_t;
using DetailId = std::uint32_t;

/// The main thread is 0.
using ThreadId = std::uint8_t;
using Step = std::uint32_t;

/// A stretch of source. Lines and columns start at 1, and the end is exclusive.
struct Site {
  TextId name = 0; ///< A function's name, or the start of a statement's text.
  TextId file = 0;
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t end_line = 0;
  std::uint32_t end_column = 0;
};

/// What stays the same about a callback wherever it is.
struct Callback {
  TextId label = 0;
  TextId api = 0;
  TextId store = 0;
  SiteId site = 0;    ///< Where it was scheduled.
  EventId cause = 0;  ///< The start of the callback that was running then.
  EventId latest = 0; ///< Its latest change of place. Each links to the one before.
  bool internal = false;
  bool from_call = false;
  Holder holds = Holder::None; ///< What it counts as whenever it waits.
  // As in the latest event, which in a long trace has left the processor's cache by the time that they are needed.
  Place place = Place::None;
  Place lane = Place::None;
  ThreadId thread = 0;
};

/// The values that only some events have.
struct Detail {
  double due = 0;
  double number = 0;
  TextId text = 0;
  TextId awaited = 0;
  EventId arrival = 0; ///< For a change in place, the event that brought the callback there.
};

/// One change to what the views show.
struct Event {
  EventKind kind = EventKind::Note;
  Message message = Message::Silent;
  ThreadId thread = 0;
  Place place = Place::None; ///< Where the callback is afterwards.
  Place lane = Place::None;
  Holder holds = Holder::None;
  Rule rule = Rule::Usual;
  Phase phase = Phase::Script;
  /// The callback, or: the function's site (call, return), the turn (phase), an index into the output.
  std::uint32_t subject = 0;
  SiteId site = 0;
  /// The event that this one supersedes: the callback's last move, or the call that now returns.
  EventId previous = 0;
  DetailId detail = 0;
  double time = 0;

  [[nodiscard]] bool is_step() const { return message != Message::Silent; }
};
static_assert(sizeof(Event) == 32);

/// One write to stdout or stderr.
struct Output {
  Stream stream = Stream::Stdout;
  EventId event = 0; ///< None when it was not recorded as a step.
  Step step = 0;
  std::uint32_t turn = 0;
  TextId api = 0;
  std::string text;
};

struct Thread {
  ThreadKind kind = ThreadKind::Main;
  TextId name = 0;
  EventId born = 0;
};

/// Deques grow without copying or doubling, which keeps memory proportional to the steps.
struct Trace {
  std::deque<Event> events{1};
  std::deque<Callback> callbacks{1};
  std::deque<Detail> details{1};
  std::deque<std::string> texts{1};
  std::vector<Site> sites{1};
  std::vector<Thread> threads{1};
  std::deque<Output> output;
  Step steps = 0;
  bool truncated = false; ///< Recording stopped at its limit.
};

} // namespace loopline::trace
