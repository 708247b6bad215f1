// How a simulation tells the trace what happens.
#pragma once

#include "trace/trace.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string_view>

namespace loopline::trace {

/// What to say about an event, where the usual sentence will not do.
struct Note {
  Message message = Message::Usual;
  double number = 0;
  std::string_view text;
};

/// Changes the state without making a step.
inline constexpr Note silent{.message = Message::Silent};

/// Who a new callback is. `host::Tracer::origin` fills it in from a guest function.
struct Origin {
  TextId label = 0;
  TextId api = 0;
  SiteId site = 0;
  TextId store = 0;
  bool internal = false;  ///< It runs the runtime's own code.
  bool from_call = false; ///< The program is calling `api` at this moment.
  Holder holds = Holder::None;
};

/// Where a callback goes.
struct Destination {
  Place place = Place::None;
  double due = 0;           ///< When a timer is due, or a pool thread will finish.
  std::string_view awaited; ///< What it waits for: "open", "port 3000".
  /// A timer's delay, or the pool thread that works for it.
  double number = 0;
  /// The thread that a new callback is sent to, if not the one that schedules it.
  std::optional<ThreadId> thread;
};

/// Builds a trace. Once recording is off or full, every call but `print` returns at once, and ids are 0.
class Recorder {
public:
  static constexpr Step default_step_limit = 1'000'000;

  /// With a limit of 0, only the output is kept.
  explicit Recorder(Step step_limit = default_step_limit);
  ~Recorder();
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;

  /// Whether events are being kept. Test it before computing anything only for the trace.
  [[nodiscard]] bool recording() const { return recording_; }
  [[nodiscard]] const Trace& trace() const { return trace_; }

  /// Sets the time of the events that follow, in virtual milliseconds.
  void set_time(double milliseconds) { time_ = milliseconds; }
  [[nodiscard]] double time() const { return time_; }

  /// Interns a string.
  TextId text(std::string_view text);
  /// Adds a stretch of source. Callers keep the id.
  SiteId site(const Site& site);

  /// Adds a worker or a child process, with a stack, queues and a loop of its own.
  ThreadId add_thread(ThreadKind kind, std::string_view name);
  /// Sets the thread of the events that follow. A callback stays with the thread that scheduled it.
  void switch_to(ThreadId thread);

  /// A new callback reaches its first place. An open handle, such as a server, is one that waits in `System`.
  CallbackId schedule(const Origin& origin, const Destination& to, const Note& note = {});
  /// A callback changes place. One that has finished may come back, and a running one moves when it finishes.
  void move(CallbackId callback, const Destination& to, const Note& note = {});
  /// Changes whether a callback keeps the process alive, until it starts: `ref` and `unref`.
  void hold(CallbackId callback, Holder holds, const Note& note = silent);
  /// A waiting callback is gone without running. Nothing happens if it is running or gone.
  void cancel(CallbackId callback, const Note& note = {});
  /// A callback goes on the stack. Callbacks may nest.
  void start(CallbackId callback, Rule rule = Rule::Usual, const Note& note = {});
  /// The innermost running callback leaves the stack, with any frames above it.
  void finish(const Note& note = {});
  /// The innermost running callback.
  [[nodiscard]] CallbackId running() const;
  /// Where a callback is now.
  [[nodiscard]] Place place_of(CallbackId callback) const;
  /// How many callbacks of this thread are in a place.
  [[nodiscard]] std::uint32_t count(Place place) const;
  /// Corrects who a callback is, once it is known which function it runs.
  void identify(CallbackId callback, TextId label, bool internal);

  /// The loop enters a phase. It becomes a step only if something then happens in it.
  void enter(Phase phase, std::uint32_t turn);
  /// A step that moves no callback: poll waits, an error goes uncaught, the process exits.
  void note(const Note& note);
  /// The program writes. `api` is the call that did it.
  void print(Stream stream, std::string_view text, TextId api = 0);
  /// How many bytes the program has written.
  [[nodiscard]] std::size_t printed_bytes() const { return printed_bytes_; }

  /// Adds a gauge for a stream's buffer. It shows from its first `set_gauge` until it is cancelled.
  CallbackId add_gauge(std::string_view label);
  void set_gauge(CallbackId gauge, double level, double limit, const Note& note = silent);
  /// The document is drawn as `snapshot`.
  void paint(std::string_view snapshot, const Note& note = silent);

  /// A statement begins. If the next step is something that it does, the two become one.
  void statement(SiteId site);
  /// Sets the code that the following events point at, without a step.
  void set_site(SiteId site);
  /// A step that stands for statements that were left out.
  void summarize(const Note& note);
  /// A frame goes on the stack. A function whose site has only a name belongs to the runtime.
  void call(SiteId function, const Note& note = {});
  /// The innermost frame leaves the stack.
  void leave(const Note& note = {});

  /// Calls `catch_up` before each of this thread's events, other than statements, calls and returns, so that
  /// whoever records those may put off the ones that nobody needs to see.
  void before_effects(std::function<void()> catch_up);
  /// Calls `reached` whenever `step` is written, while the program is still at that point.
  void watch(Step step, std::function<void()> reached);

private:
  struct Progress;

  bool begin_effect();
  Event event(EventKind kind, const Note& note, const Destination& to = {});
  EventId relocate(Event event, CallbackId callback);
  EventId append(const Event& event);
  void prepare_step(const Event& next);
  void announce_phase();

  Trace trace_;
  std::unique_ptr<Progress> progress_;
  Step step_limit_;
  bool recording_;
  double time_ = 0;
  std::size_t printed_bytes_ = 0;
};

} // namespace loopline::trace
