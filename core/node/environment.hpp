#pragma once

#include "host/thread.hpp"
#include "node/callback.hpp"
#include "node/checkpoint.hpp"
#include "node/lifecycle.hpp"
#include "node/process.hpp"
#include "node/threads/activity.hpp"
#include "sim/loop.hpp"
#include "sim/scheduler.hpp"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace loopline::node {

class CommonJsLoader;
class EsModuleLoader;
class Immediates;
class NodeRuntime;
class ThreadWatcher;
class Timers;
struct Watchers;

/// What a thread is started with.
struct Launch {
  /// The absolute path of its entry.
  std::string entry;
  std::vector<std::string> arguments;
  host::Pairs variables;
  trace::ThreadKind kind = trace::ThreadKind::Main;
  std::string name;

  // For a worker or a child.

  /// The entry's text, if that is no file.
  std::optional<std::string> source;
  /// The library whose `start` is given `setup` and `port` before all else.
  std::string library;
  std::string setup;
  /// A worker's control port, or a child's IPC channel.
  std::int32_t port = 0;
  /// The thread that started it. Only to compare with.
  const Environment* parent = nullptr;
  /// Who is told of its end.
  std::weak_ptr<ThreadWatcher> watcher;
};

/// One thread of Node: a VM, an event loop, and the queues between them.
class Environment : public host::Thread, public sim::Runnable {
public:
  Environment(host::Session& session, std::shared_ptr<Process> shared, const sim::Instant& start, Launch how);
  ~Environment() override;

  static Environment& of(VM& vm) { return static_cast<Environment&>(vm.host); }

  /// Runs `task`, and treats what it throws as an uncaught exception. Gives whether it ended normally.
  Task<bool> guard(Task<void> task);
  /// The same, followed by a checkpoint unless it threw: Node's `InternalCallbackScope`.
  Task<bool> enter_javascript(Task<void> task);
  /// Calls what a tick, a timer or an immediate holds.
  Task<Value> call(const DeferredCall& call, const host::Dispatch& dispatch, Value this_value = {});
  /// A callback of the loop as the trace shows it, with the reason if it runs ahead of waiting ticks or microtasks.
  [[nodiscard]] host::Dispatch dispatch_of(trace::CallbackId callback, trace::Place lane) const;

  /// Hands `request` to the pool, for the program or a library. `callback` gets what `make_arguments` gives.
  void submit(sim::Request request, Value callback, ArgumentMaker make_arguments = {});
  /// Spends the table's cost `first` the first time that it is named, and `later` from then on.
  void spend(const sim::Cost& first, const sim::Cost& later);

  /// Where Node's own news from other threads arrives, such as a worker's exit. It is served before every port.
  sim::Handle& thread_news();
  /// Writes to the process's own descriptor, which in a worker `console` does not.
  Result<void> deliver_directly(trace::Stream stream, std::string_view text);

  std::optional<sim::Instant> next_activity() override { return activity.next(); }
  std::vector<sim::Instant> later_activities() override { return activity.later(); }
  [[nodiscard]] bool is_independent() const override { return activity.is_preempted; }
  [[nodiscard]] sim::Subject subject() const override { return id; }

  [[nodiscard]] const js::Builtin* binding(std::string_view name) const override;
  [[nodiscard]] bool has_company() const override;
  [[nodiscard]] std::vector<std::int64_t> position() const override;
  Result<void> deliver(trace::Stream stream, std::string_view text) override;
  void on_idle_loop(VM& vm) override;
  void enqueue_job(js::Job* job) override;
  void on_unhandled_rejection(js::Promise* promise) override;
  void on_rejection_handled(js::Promise* promise) override;
  Result<Value> import_dynamically(VM& vm, js::Script* referrer, js::String* specifier, Object* attributes) override;
  Result<void> initialize_import_meta(VM& vm, js::Module* module, Object* meta) override;

  /// The runtime that schedules it, through which it can start other threads.
  NodeRuntime* runtime = nullptr;
  const std::shared_ptr<Process> process;
  const RuntimeProfile& profile;
  const Launch launch;
  /// When it started, from which `performance.now` counts.
  const sim::Duration started_at;
  sim::Loop loop;
  Checkpoint checkpoint;
  Lifecycle lifecycle;
  Activity activity{*this};
  const std::unique_ptr<Timers> timers;
  const std::unique_ptr<Immediates> immediates;
  const std::unique_ptr<CommonJsLoader> commonjs;
  const std::unique_ptr<EsModuleLoader> es_modules;
  const std::unique_ptr<Watchers> watchers;

private:
  void start_pool();

  std::shared_ptr<sim::Handle> thread_news_;
  /// The first-use costs that have been paid, by their address in the table.
  std::vector<const sim::Cost*> paid_;
};

} // namespace loopline::node
