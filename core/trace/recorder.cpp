#include "trace/recorder.hpp"

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

namespace loopline::trace {
namespace {

/// A frame of the stack, and the code to point at again when it ends.
struct OpenFrame {
  EventId event;
  SiteId return_site;
};

/// A callback that is on the stack.
struct Running {
  EventId start = 0;
  CallbackId callback = 0;
  Place lane = Place::None;
  std::size_t depth = 0;
  std::optional<Event> departure; ///< A move that it was given while it ran.
};

struct ThreadProgress {
  std::vector<OpenFrame> stack;
  std::vector<Running> running;
  SiteId site = 0;
  Phase phase = Phase::Script;
  std::uint32_t turn = 0;
  bool phase_announced = true;
  double phase_time = 0;
  double latest_time = 0;
  std::array<std::uint32_t, place_count> counts{};
  std::function<void()> catch_up;
};

/// Whether a step is something that a statement does, and so can stand for that statement.
bool completes_statement(EventKind kind) {
  using enum EventKind;
  return kind == Call || kind == Schedule || kind == Move || kind == Cancel || kind == Output || kind == Note;
}

bool is_waiting(Place place) {
  return place != Place::None && place != Place::Stack;
}

} // namespace

struct Recorder::Progress {
  ankerl::unordered_dense::map<std::string_view, TextId> texts;
  /// The latest text of each length, which spares hashing the few names that come up at every step.
  std::array<TextId, 32> recent_texts{};
  std::vector<ThreadProgress> threads{1};
  ThreadId current = 0;
  EventId last_step = 0;
  bool is_catching_up = false;
  Step watched = 0;
  std::function<void()> reached;

  ThreadProgress& thread() { return threads[current]; }

  Running* find_running(EventId start) {
    for (Running& running : thread().running)
      if (running.start == start) return &running;
    return nullptr;
  }
};

Recorder::Recorder(Step step_limit)
    : progress_(std::make_unique<Progress>()), step_limit_(step_limit), recording_(step_limit > 0) {}

Recorder::~Recorder() = default;

TextId Recorder::text(std::string_view text) {
  if (!recording_ || text.empty()) return 0;
  TextId& id = progress_->recent_texts[text.size() % progress_->recent_texts.size()];
  if (trace_.texts[id] == text) return id;
  if (auto known = progress_->texts.find(text); known != progress_->texts.end()) return id = known->second;
  id = static_cast<TextId>(trace_.texts.size());
  progress_->texts.emplace(trace_.texts.emplace_back(text), id);
  return id;
}

SiteId Recorder::site(const Site& site) {
  if (!recording_) return 0;
  trace_.sites.push_back(site);
  return static_cast<SiteId>(trace_.sites.size() - 1);
}

ThreadId Recorder::add_thread(ThreadKind kind, std::string_view name) {
  if (!recording_) return 0;
  trace_.threads.push_back({kind, text(name), static_cast<EventId>(trace_.events.size())});
  progress_->threads.emplace_back();
  return static_cast<ThreadId>(trace_.threads.size() - 1);
}

void Recorder::switch_to(ThreadId thread) {
  progress_->current = thread;
}

CallbackId Recorder::schedule(const Origin& origin, const Destination& to, const Note& note) {
  if (!begin_effect()) return 0;
  const auto id = static_cast<CallbackId>(trace_.callbacks.size());
  const auto& running = progress_->thread().running;
  trace_.callbacks.push_back({.label = origin.label,
                              .api = origin.api,
                              .store = origin.store,
                              .site = origin.site != 0 ? origin.site : progress_->thread().site,
                              .cause = running.empty() ? 0 : running.back().start,
                              .internal = origin.internal,
                              .from_call = origin.from_call,
                              .holds = origin.holds});
  Event scheduled = event(EventKind::Schedule, note, to);
  if (origin.site != 0) scheduled.site = origin.site;
  scheduled.thread = to.thread.value_or(scheduled.thread);
  relocate(scheduled, id);
  return id;
}

void Recorder::move(CallbackId callback, const Destination& to, const Note& note) {
  if (callback == 0 || !begin_effect()) return;
  Event moved = event(EventKind::Move, note, to);
  if (Running* running = progress_->find_running(trace_.callbacks[callback].latest))
    running->departure = moved;
  else
    relocate(moved, callback);
}

void Recorder::hold(CallbackId callback, Holder holds, const Note& note) {
  if (callback == 0 || !begin_effect()) return;
  Callback& held = trace_.callbacks[callback];
  if (std::exchange(held.holds, holds) == holds || !is_waiting(place_of(callback))) return;

  const Event& latest = trace_.events[held.latest];
  Detail detail = trace_.details[latest.detail];
  if (detail.arrival == 0) detail.arrival = held.latest;
  Event changed = event(EventKind::Move, {note.message}, {latest.place});
  changed.detail = static_cast<DetailId>(trace_.details.size());
  trace_.details.push_back(detail);
  relocate(changed, callback);
}

void Recorder::cancel(CallbackId callback, const Note& note) {
  if (callback == 0 || !begin_effect()) return;
  if (Running* running = progress_->find_running(trace_.callbacks[callback].latest)) running->departure.reset();
  if (is_waiting(place_of(callback))) relocate(event(EventKind::Cancel, note), callback);
}

void Recorder::start(CallbackId callback, Rule rule, const Note& note) {
  if (!begin_effect()) return;
  ThreadProgress& thread = progress_->thread();
  const Place from = place_of(callback);
  if (callback == 0 || from == Place::Stack) {
    thread.running.push_back({.depth = thread.stack.size()});
    return;
  }

  const SiteId return_site = std::exchange(thread.site, trace_.callbacks[callback].site);
  Event started = event(EventKind::Start, note, {Place::Stack});
  started.rule = rule == Rule::Usual ? info(from).rule : rule;
  const EventId start = relocate(started, callback);
  const Event& recorded = trace_.events[start];
  thread.running.push_back({start, recorded.subject, recorded.lane, thread.stack.size()});
  thread.stack.push_back({start, return_site});
}

void Recorder::finish(const Note& note) {
  ThreadProgress& thread = progress_->thread();
  if (thread.running.empty() || !begin_effect()) return;
  const Running running = thread.running.back();
  const std::size_t own_frames = running.start == 0 ? 0 : 1;
  while (recording_ && thread.stack.size() > running.depth + own_frames)
    leave(silent);

  if (running.start != 0) {
    // A callback of the runtime that did nothing to be seen has had its one step already.
    const bool unseen = trace_.callbacks[running.callback].internal && progress_->last_step == running.start;
    relocate(event(EventKind::Finish, unseen && note.message == Message::Usual ? silent : note), running.callback);
    thread.site = thread.stack.back().return_site;
    thread.stack.pop_back();
  }
  thread.running.pop_back();

  if (running.departure) {
    Event departure = *running.departure;
    departure.time = thread.latest_time;
    relocate(departure, running.callback);
  }
}

CallbackId Recorder::running() const {
  const auto& running = progress_->thread().running;
  return !recording_ || running.empty() ? 0 : running.back().callback;
}

Place Recorder::place_of(CallbackId callback) const {
  return trace_.callbacks[callback].place;
}

std::uint32_t Recorder::count(Place place) const {
  return progress_->thread().counts[std::to_underlying(place)];
}

void Recorder::identify(CallbackId callback, TextId label, bool internal) {
  if (!recording_ || callback == 0) return;
  trace_.callbacks[callback].label = label;
  trace_.callbacks[callback].internal = internal;
}

void Recorder::enter(Phase phase, std::uint32_t turn) {
  if (!recording_) return;
  ThreadProgress& thread = progress_->thread();
  thread.phase = phase;
  thread.turn = turn;
  thread.phase_announced = false;
  thread.phase_time = time_;
}

void Recorder::note(const Note& note) {
  if (begin_effect()) append(event(EventKind::Note, note));
}

void Recorder::print(Stream stream, std::string_view text, TextId api) {
  if (text.empty()) return;
  printed_bytes_ += text.size();

  EventId printed = 0;
  if (begin_effect()) {
    Event output = event(EventKind::Output, {});
    output.subject = static_cast<std::uint32_t>(trace_.output.size());
    printed = append(output);
  }

  Output* last = trace_.output.empty() ? nullptr : &trace_.output.back();
  if (printed == 0 && last != nullptr && last->event == 0 && last->stream == stream)
    last->text += text;
  else
    trace_.output.push_back({stream, printed, trace_.steps - 1, progress_->thread().turn, api, std::string(text)});
}

CallbackId Recorder::add_gauge(std::string_view label) {
  if (!recording_) return 0;
  trace_.callbacks.push_back({.label = text(label), .internal = true});
  return static_cast<CallbackId>(trace_.callbacks.size() - 1);
}

void Recorder::set_gauge(CallbackId gauge, double level, double limit, const Note& note) {
  if (gauge == 0 || !begin_effect()) return;
  relocate(event(EventKind::Gauge, note, {.place = Place::Buffers, .due = limit, .number = level}), gauge);
}

void Recorder::paint(std::string_view snapshot, const Note& note) {
  if (recording_) append(event(EventKind::Paint, {.message = note.message, .text = snapshot}));
}

void Recorder::statement(SiteId site) {
  if (!recording_) return;
  set_site(site);
  append(event(EventKind::Statement, {}));
}

void Recorder::set_site(SiteId site) {
  progress_->thread().site = site;
}

void Recorder::summarize(const Note& note) {
  if (recording_) append(event(EventKind::Note, note));
}

void Recorder::call(SiteId function, const Note& note) {
  if (!recording_) return;
  Event called = event(EventKind::Call, note);
  called.place = Place::Stack;
  called.subject = function;
  ThreadProgress& thread = progress_->thread();
  thread.stack.push_back({append(called), thread.site});
}

void Recorder::leave(const Note& note) {
  ThreadProgress& thread = progress_->thread();
  if (!recording_ || thread.stack.empty()) return;
  const OpenFrame frame = thread.stack.back();
  if (trace_.events[frame.event].kind != EventKind::Call) return;

  thread.stack.pop_back();
  thread.site = frame.return_site;
  Event returned = event(EventKind::Return, note);
  returned.subject = trace_.events[frame.event].subject;
  returned.previous = frame.event;
  append(returned);
}

void Recorder::before_effects(std::function<void()> catch_up) {
  progress_->thread().catch_up = std::move(catch_up);
}

void Recorder::watch(Step step, std::function<void()> reached) {
  progress_->watched = step;
  progress_->reached = std::move(reached);
}

bool Recorder::begin_effect() {
  if (recording_ && progress_->thread().catch_up && !std::exchange(progress_->is_catching_up, true)) {
    progress_->thread().catch_up();
    progress_->is_catching_up = false;
  }
  return recording_;
}

Event Recorder::event(EventKind kind, const Note& note, const Destination& to) {
  ThreadProgress& thread = progress_->thread();
  thread.latest_time = std::max(thread.latest_time, time_);
  Event event{.kind = kind,
              .message = note.message,
              .thread = progress_->current,
              .place = to.place,
              .lane = thread.running.empty() ? Place::None : thread.running.back().lane,
              .phase = thread.phase,
              .site = thread.site,
              .time = thread.latest_time};

  const Detail detail{to.due, note.number != 0 ? note.number : to.number, text(note.text), text(to.awaited)};
  if (detail.due != 0 || detail.number != 0 || detail.text != 0 || detail.awaited != 0) {
    event.detail = static_cast<DetailId>(trace_.details.size());
    trace_.details.push_back(detail);
  }
  return event;
}

EventId Recorder::relocate(Event event, CallbackId callback) {
  Callback& moved = trace_.callbacks[callback];
  event.subject = callback;
  event.previous = moved.latest;
  if (event.site == 0) event.site = moved.site;
  if (is_waiting(event.place)) {
    event.holds = moved.holds;
    event.lane = info(event.place).lane;
  }
  if (moved.latest != 0) {
    event.thread = moved.thread;
    if (!is_waiting(event.place)) event.lane = moved.lane;
  }

  const EventId id = append(event);
  if (id == 0) return 0;
  auto& counts = progress_->threads[event.thread].counts;
  --counts[std::to_underlying(moved.place)];
  ++counts[std::to_underlying(event.place)];
  moved.latest = id;
  moved.place = event.place;
  moved.lane = event.lane;
  moved.thread = event.thread;
  return id;
}

EventId Recorder::append(const Event& event) {
  if (recording_ && event.is_step()) prepare_step(event);
  // Silent events are bounded too, or a program with no steps could fill the memory.
  const bool full = (event.is_step() && trace_.steps >= step_limit_) || trace_.events.size() / 4 > step_limit_;
  if (!recording_ || full) {
    recording_ = false;
    trace_.truncated = true;
    return 0;
  }

  const auto id = static_cast<EventId>(trace_.events.size());
  trace_.events.push_back(event);
  if (event.is_step()) {
    progress_->last_step = id;
    if (trace_.steps++ == progress_->watched && progress_->reached) progress_->reached();
  }
  return id;
}

void Recorder::prepare_step(const Event& next) {
  if (!progress_->thread().phase_announced) announce_phase();

  Event& last = trace_.events[progress_->last_step];
  if (last.kind != EventKind::Statement || last.thread != next.thread || !completes_statement(next.kind)) return;
  if (progress_->last_step == trace_.events.size() - 1)
    trace_.events.pop_back();
  else
    last.message = Message::Silent;
  progress_->last_step = 0;
  --trace_.steps;
}

void Recorder::announce_phase() {
  ThreadProgress& thread = progress_->thread();
  thread.phase_announced = true;
  // These are no phases of the loop, and what happens in them tells of itself.
  const bool outside = thread.phase == Phase::Script || thread.phase == Phase::BeforeExit ||
                       thread.phase == Phase::Exit || thread.phase == Phase::Ended;
  append({.kind = EventKind::Phase,
          .message = outside ? Message::Silent : Message::Usual,
          .thread = progress_->current,
          .phase = thread.phase,
          .subject = thread.turn,
          .time = std::max(thread.phase_time, trace_.events[progress_->last_step].time)});
}

} // namespace loopline::trace
