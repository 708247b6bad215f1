// Promises and their jobs. https://tc39.es/ecma262/#sec-promise-objects
#pragma once

#include "js/vm/task.hpp"

namespace loopline::js {

class Promise;

/// A promise with the means to settle it. A plain promise that guest code cannot settle needs no functions.
/// https://tc39.es/ecma262/#sec-promisecapability-records
struct PromiseCapability {
  Object* promise = nullptr;
  Value resolve_function;
  Value reject_function;

  Result<void> resolve(VM& vm, Value value) const;
  Result<void> reject(VM& vm, Value reason) const;
  /// Makes the two functions, if there are none yet.
  void ensure_functions(VM& vm);
  void scan(Marker& marker) const;
};

/// A microtask. A reaction is one from the moment that `then` or `await` makes it.
class Job final : public Cell {
public:
  enum class Kind : std::uint8_t {
    Reaction, ///< Calls `handler()`, and settles `capability` with its outcome.
    Await,    ///< Resumes `coroutine`.
    Thenable, ///< Calls `on_fulfilled`, which is the `then` of `argument`, to settle `capability`.
    Callback, ///< Calls `on_fulfilled`, as `queueMicrotask` does. It alone can throw.
  };

  Job(Kind kind, Value context) : kind(kind), context(context) {}
  /// The function that will run, or undefined where a reaction passes its result on.
  [[nodiscard]] Value handler() const { return is_rejection ? on_rejected : on_fulfilled; }
  /// The async function or module that an Await resumes.
  [[nodiscard]] Closure* awaiting_function() const;
  void scan(Marker& marker) override;

  const Kind kind;
  bool is_rejection = false;
  std::uint32_t host_id = 0; ///< For the host's use.
  Value context;
  Value on_fulfilled;
  Value on_rejected;
  Value argument;
  PromiseCapability capability;
  Coroutine* coroutine = nullptr;
  Job* next = nullptr; ///< The next reaction of the same pending promise; then free for the host's queue.
};

class Promise final : public Object {
public:
  enum class State : std::uint8_t { Pending, Fulfilled, Rejected };

  /// A pending promise.
  static Promise* create(VM& vm);
  explicit Promise(Shape* shape) : Object(shape, ObjectKind::Promise) {}
  Promise(VM& vm, Object* prototype) : Object(vm, prototype, ObjectKind::Promise) {}
  static bool matches(const Object& object) { return object.kind() == ObjectKind::Promise; }

  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] Value result() const { return result_; }
  [[nodiscard]] Job* first_reaction() const { return first_reaction_; }

  /// What a resolve function does. Call it, or `reject`, once. It fails only if the run is stopped.
  Result<void> resolve(VM& vm, Value resolution);
  void reject(VM& vm, Value reason);
  /// Enqueues `reaction` when the promise has settled.
  void react(VM& vm, Job* reaction);

  void scan(Marker& marker) override;

  bool is_handled = false;
  Value context; ///< The asynchronous context in which it was rejected.

private:
  void settle(VM& vm, State state, Value result);

  State state_ = State::Pending;
  Value result_;
  Job* first_reaction_ = nullptr;
  Job* last_reaction_ = nullptr;
};

/// https://tc39.es/ecma262/#sec-performpromisethen
void perform_promise_then(VM& vm, Promise* promise, Value on_fulfilled, Value on_rejected,
                          const PromiseCapability& capability = {});
/// The same, into a new promise, which it returns.
Promise* promise_then(VM& vm, Promise* promise, Value on_fulfilled, Value on_rejected = {});
/// https://tc39.es/ecma262/#sec-newpromisecapability
Result<PromiseCapability> new_promise_capability(VM& vm, Value constructor);
/// https://tc39.es/ecma262/#sec-promise-resolve
Result<Object*> promise_resolve(VM& vm, Object* constructor, Value value);
/// The same with %Promise%.
Result<Promise*> promise_resolve(VM& vm, Value value);
/// A promise rejected with the pending exception.
Result<Promise*> promise_from_exception(VM& vm);

/// The promise that `function` would resolve, if it is a resolve function that has not been called; otherwise null.
Promise* promise_resolved_by(Value function);
/// The callback of `finally` if `handler` is the wrapper that `finally` made for it; otherwise `handler`.
Value callback_behind(Value handler);

/// A job that calls `callback`, for the host to enqueue.
Job* make_callback_job(VM& vm, Value callback);
/// Runs `job` in its context.
Task<void> run_job(VM& vm, Job* job);
/// The job that `run_job` is in, or null.
Job* running_job(VM& vm);

} // namespace loopline::js
