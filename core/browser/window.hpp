// The one thread of a page.
#pragma once

#include "browser/event_loop.hpp"
#include "browser/globals.hpp"
#include "browser/idle.hpp"
#include "browser/rejections.hpp"
#include "browser/rendering.hpp"
#include "browser/scripts.hpp"
#include "browser/timers.hpp"
#include "host/thread.hpp"

namespace loopline::browser {

class Window final : public host::Thread {
public:
  using Steps = std::function<js::Task<void>()>;

  /// Starts the input's entry.
  explicit Window(host::Session& session);
  ~Window() override;

  /// The window that a native function runs in.
  static Window& of(js::VM& vm) { return static_cast<Window&>(vm.host); }

  // The stack.

  /// While one of these lives, the program's code is on the stack, and microtasks wait.
  class RunningScript {
  public:
    explicit RunningScript(Window& window) : window_(window) { ++window_.script_depth_; }
    RunningScript(const RunningScript&) = delete;
    RunningScript& operator=(const RunningScript&) = delete;
    ~RunningScript() { --window_.script_depth_; }

  private:
    Window& window_;
  };

  /// Calls the program, and reports what it throws. Await it in the expression that makes it.
  js::Task<js::Value> call(js::Value function, js::Value this_value = {}, js::ValueList arguments = {});
  /// One whole callback of the trace, and then its microtasks.
  js::Task<void> run_callback(host::Dispatch dispatch, js::Value function, js::Value argument);
  /// Calls a listener. With nothing else on the stack it is a callback of its own, which then goes back to `awaited`.
  js::Task<js::Value> call_listener(trace::CallbackId listener, std::string awaited, js::Value function,
                                    js::Value this_value, js::ValueList arguments);
  /// Runs all microtasks, unless the program's code is on the stack.
  js::Task<void> perform_microtask_checkpoint();

  // Errors.

  /// Fires `error`, and prints the error unless a listener cancels that.
  js::Task<void> report_exception(js::Value error, js::SourceLocation thrown_at);
  /// The same for the exception that is being thrown.
  js::Task<void> report_pending_exception();
  /// Adds a step about an error.
  void note_error(trace::Message message, js::Value error);

  // Tasks that run the browser's own steps, such as firing an event. The trace shows them as `label`.

  Ticket queue_own_task(Source source, std::string_view label, Steps steps);
  /// One that waits for `awaited`, until the loop is told to release it.
  Ticket hold_own_task(Source source, std::string_view label, std::string_view awaited, Steps steps);
  /// One that waits for an answer from the network.
  Ticket await_network(std::string_view label, const sim::Cost& latency, Steps steps);
  /// One that waits for a time.
  Ticket delay_own_task(Source source, std::string_view label, sim::Duration delay, Steps steps);

  /// Calls `function` once the entry and its microtasks have run. False if the page has loaded by now.
  js::Result<bool> when_parsed(js::Value function);
  /// `performance.now()`
  double performance_now();
  /// The export `name` of a guest library.
  js::Result<js::Value> library_export(std::string_view library, std::string_view name);

  js::Result<js::Value> require(std::string_view name) override;
  [[nodiscard]] const js::Builtin* binding(std::string_view name) const override;
  void on_unhandled_rejection(js::Promise* promise) override { rejections_.add(promise); }
  void on_rejection_handled(js::Promise* promise) override { rejections_.withdraw(promise); }
  js::Result<js::Value> import_dynamically(js::VM& vm, js::Script* referrer, js::String* specifier,
                                           js::Object* attributes) override;
  js::Result<void> initialize_import_meta(js::VM& vm, js::Module* module, js::Object* meta) override;

  EventLoop loop;
  Timers timers;
  Rendering rendering;
  IdleCallbacks idle;
  Scripts scripts;

private:
  js::Task<void> live();
  void await_input(const host::VisitorInput& input);
  js::Task<void> click(std::string selector);
  trace::CallbackId schedule_own(std::string_view label, const trace::Destination& to, const trace::Note& note = {});
  PageTask own_task(Source source, trace::CallbackId id, Steps steps);
  js::Task<void> run_own_steps(trace::CallbackId id, Steps steps);
  void end_own_steps();

  Globals globals_;
  Rejections rejections_;
  js::Root<js::Value> on_parsed_;
  /// When the page has loaded, if nothing listens for that. Absent until the entry has run.
  std::optional<sim::Instant> loaded_;
  bool is_in_own_steps_ = false;
  int script_depth_ = 0;
};

} // namespace loopline::browser
