// All that the engine asks of, and tells, the world around it.
#pragma once

#include "js/bytecode/code.hpp"
#include "js/vm/result.hpp"

#include <span>
#include <string_view>

namespace loopline::js {

class Closure;
class Job;
class Module;
class NativeFunction;
class Promise;
class Script;
class VM;

/// https://tc39.es/ecma262/#sec-host-layering-points
class Host {
public:
  virtual ~Host() = default;

  /// Keeps `job` alive, to be given to `run_job` in order.
  virtual void enqueue_job(Job* job) = 0;
  /// A promise was rejected while it had no handler.
  virtual void on_unhandled_rejection(Promise*) {}
  /// Such a promise got its first handler.
  virtual void on_rejection_handled(Promise*) {}

  /// Starts `import()` and returns its promise. `attributes` is the `with` object's copy, or null.
  virtual Result<Value> import_dynamically(VM& vm, Script* referrer, String* specifier, Object* attributes) = 0;
  virtual Result<void> initialize_import_meta(VM&, Module*, Object* /*meta*/) { return {}; }

  /// Whole milliseconds since 1970.
  virtual double date_now(VM& vm) = 0;
  /// A number in [0, 1).
  virtual double random() = 0;
  /// The content of a data file such as "unicode/properties", valid for the whole run. A host that has yet to fetch
  /// it stops the run.
  virtual Result<std::string_view> resource(VM& vm, std::string_view name) = 0;

  /// An empty counting loop was skipped, in place of so many turns.
  virtual void on_loop_skipped(VM&, double /*turns*/) {}
  /// A loop went round twice with no effect and no call, so only another thread could end it. The host may stop.
  virtual void on_idle_loop(VM&) {}
};

/// Why a frame left the stack.
enum class Departure : std::uint8_t { Returned, Threw, Awaited, Yielded };

/// Watches a VM run. It must not run guest code, but may stop the run.
class Observer {
public:
  virtual ~Observer() = default;

  /// A statement of code compiled with `mark_statements` is about to run.
  virtual void on_statement(const Unit& unit, Span span) = 0;
  /// A frame of JavaScript is now on top of the stack, by a call or by resuming.
  virtual void on_enter(Closure* function, bool is_resumed) = 0;
  /// That frame, still on top, is about to leave.
  virtual void on_leave(Closure* function, Departure departure) = 0;
  /// A native function starts, and ends. All that it calls lies between, unless it ends in a `tail_call`.
  virtual void on_native_enter(NativeFunction* function, std::span<const Value> arguments) = 0;
  virtual void on_native_leave() = 0;
  /// A reaction was made, by `then` or `await`. It is enqueued right after if `promise` has settled, else when it does.
  virtual void on_reaction(Job* job, Promise* promise) = 0;
};

} // namespace loopline::js
