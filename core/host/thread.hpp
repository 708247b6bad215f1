// One thread of JavaScript with what every runtime gives it. A runtime derives from it and adds its loop.
#pragma once

#include "host/session.hpp"
#include "js/vm/host.hpp"
#include "js/vm/promise.hpp"

#include <memory>

namespace loopline::host {

class Libraries;
class Tracer;

struct ThreadOptions {
  trace::ThreadKind kind = trace::ThreadKind::Main;
  std::string name;
  js::Quirks quirks;
  sim::Cost first_output = sim::costs::first_output;
};

/// A callback about to run: its identity in the trace, the queue that it runs from, and why it runs now.
struct Dispatch {
  trace::CallbackId id = 0;
  trace::Place lane = trace::Place::Script;
  trace::Rule rule = trace::Rule::Usual;
};

class Thread : public js::Host {
public:
  /// `Date.now()` when a run begins: noon on 1 January 2025, UTC.
  static constexpr double epoch = 1'735'732'800'000;

  /// A derived class whose tasks refer to its members calls `vm.abandon()` in its destructor.
  Thread(Session& session, const sim::Instant& start, const ThreadOptions& options = {});
  ~Thread() override;

  /// The thread that a native function runs on.
  static Thread& of(js::VM& vm) { return static_cast<Thread&>(vm.host); }

  /// Runs the task given to `vm.start` for about `slice` of work. A limit or a refusal ends the session.
  js::RunState resume(std::int64_t slice);
  /// Ends the session, and stops this thread's code.
  js::Thrown end_run(Ending ending);
  /// What the thread is doing, as the ending of a run whose budget has run out.
  [[nodiscard]] Ending diagnose() const;
  /// The work done since the event loop last ran a callback.
  [[nodiscard]] std::int64_t work_since_turn() const { return vm.work() - loop_turned_; }
  /// Whether the trace was still being recorded when the event loop last ran a callback.
  [[nodiscard]] bool recorded_last_turn() const { return recorded_last_turn_; }

  // Other threads.

  /// Whether other threads or processes run beside it.
  [[nodiscard]] virtual bool has_company() const { return false; }
  /// Makes it the thread whose steps are recorded.
  void activate();
  /// Lets every thread that is behind catch up. It comes before whatever one of them could notice.
  js::Task<void> take_turn();
  /// Tells the outcome search that it has used something shared.
  void report(Exchange exchange) const;
  /// Numbers that say where it has stopped. They tell apart two stops with the same callbacks and exchanges behind
  /// them.
  [[nodiscard]] virtual std::vector<std::int64_t> position() const;

  // Time.

  /// The clock, after it has been advanced for the code that has run.
  sim::ThreadClock& time();
  /// The time for the program, which sees it in units of `resolution`. A wait for it is shown as one step.
  sim::Duration read_clock(sim::Duration resolution);
  /// Stalls as the run's `Luck` says. It comes before a time is taken that the program may see.
  void stall_by_luck();
  /// Accounts for a synchronous call, such as `pbkdf2Sync`. A long one is shown as a step.
  void block(std::string_view name, const sim::Cost& cost);
  /// Counts toward the budget without advancing the clock, for a result whose time is accounted for in another way.
  js::Result<void> charge_untimed(std::int64_t work) {
    timed_work_ += work;
    return vm.charge(work);
  }

  // Callbacks.

  /// Who `callback` is, as `api` schedules it now. Inside a library, the API is the one that the program called.
  trace::Origin origin(js::Value callback, std::string_view api);
  /// The same for a request that a library makes on the program's behalf. It takes the name of the callback that the
  /// program gave, through every trip.
  trace::Origin request_origin(js::Value callback, std::string_view api);
  /// Records the entry, ready to run.
  trace::CallbackId schedule_script(std::string_view path);
  /// Bracket a callback. Every `begin` needs its `end`, also when the callback throws.
  void begin(const Dispatch& dispatch);
  void end();
  /// `begin`, a call and `end`. Await it in the expression that makes it, since it does not own the arguments.
  js::Task<js::Value> run(Dispatch dispatch, js::Value function, js::Value this_value = {},
                          js::ValueList arguments = {});

  // Microtasks.

  void enqueue_job(js::Job* job) override;
  /// Enqueues a job that the views do not show, such as the one that begins an entry module's `Dispatch`.
  void enqueue_unseen(js::Job* job);
  [[nodiscard]] bool has_microtasks() const { return *first_job_ != nullptr; }
  /// Runs jobs until none is left. If a `queueMicrotask` callback throws, so does this, and the rest stay queued.
  js::Task<void> drain_microtasks();

  // Code.

  /// Compiles a file of the program, through the store and with what tracing needs.
  js::CompileResult compile(std::string_view source, js::CompileOptions options);
  /// The exports of a guest library, such as "events" or "internal/inspect". A runtime may put its own in its place.
  virtual js::Result<js::Value> require(std::string_view name);
  /// The runtime's own native binding of that name, or null.
  [[nodiscard]] virtual const js::Builtin* binding(std::string_view /*name*/) const { return nullptr; }

  // Output.

  /// Writes to stdout or stderr, and accounts for the time.
  js::Result<void> write(trace::Stream stream, std::string_view text);
  /// The same as the end of a native function, in order with what other threads write.
  js::Result<js::Value> write_in_turn(trace::Stream stream, std::string text);
  /// Accounts for making `process.stdout`, which the first write does otherwise.
  void open_output();
  /// Where writes end up: in the run's output, unless a runtime pipes them elsewhere.
  virtual js::Result<void> deliver(trace::Stream stream, std::string_view text);

  double date_now(js::VM& vm) override;
  double random() override;
  js::Result<std::string_view> resource(js::VM& vm, std::string_view name) override;
  void on_loop_skipped(js::VM& vm, double turns) override;
  void on_idle_loop(js::VM& vm) override;

  /// Null unless the run is traced.
  [[nodiscard]] Tracer* tracer() const { return tracer_.get(); }
  /// The visible time in milliseconds, counting code that the clock has not been told of yet.
  [[nodiscard]] double shown_time() const;

  Session& session;
  trace::Recorder& recorder;
  const trace::ThreadId id;
  js::VM vm;
  /// Makes `console` write through its library, as it must inside a group or once `process.stdout` may be patched.
  bool console_is_indirect = false;

private:
  friend class Libraries;

  /// After a leap of the clock, has the VM pause soon, so that other threads keep up.
  void look_up();
  void count_callback(trace::Place lane);
  [[nodiscard]] Span current_span() const;
  void report_stop(const js::Stop& stop);

  sim::ThreadClock time_;
  std::int64_t timed_work_ = 0;
  sim::Cost next_output_;
  std::uint64_t random_state_;

  js::Root<js::Job*> first_job_;
  js::Job* last_job_ = nullptr;
  std::unique_ptr<Libraries> libraries_;
  std::unique_ptr<Tracer> tracer_;

  // For `diagnose`: the work at which the running callback began, and at which the loop last ran one.
  std::int64_t callback_began_ = 0;
  std::int64_t loop_turned_ = 0;
  std::uint64_t ticks_since_ = 0;
  std::uint64_t microtasks_since_ = 0;
  bool recorded_last_turn_ = true;

  bool is_taking_turn_ = false;
};

/// Calls `action`, which must make no tail call, once the thread has taken its turn.
js::Result<js::Value> call_in_turn(js::VM& vm, const js::Arguments& arguments, js::Native action);

/// A native function that uses something shared: `method("listen", 2, in_turn<listen>)`.
template <js::Native action>
js::Result<js::Value> in_turn(js::VM& vm, const js::Arguments& arguments) {
  return call_in_turn(vm, arguments, action);
}

/// The global `console`, and `queueMicrotask` for a callback that has been validated.
extern const js::Builtin console_object;
void queue_microtask(js::VM& vm, js::Value callback);

} // namespace loopline::host
