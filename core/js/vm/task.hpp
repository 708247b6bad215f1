// C++ that calls guest code without putting it on the C++ stack.
//
// A Task is a coroutine that the interpreter drives as a frame of its own, so the run can pause anywhere beneath it.
// Inside one, `co_await` takes:
//
//   a Result, a Task or `invoke(...)`   its value; an exception ends this task too, like TRY
//   `attempt(...)` of the last two      a Result; if it is not ok, `co_await vm.take_exception()` gives the value
//   `suspend()`                         nothing, once the host has called `VM::run` again
//
// Throw with `co_await fail(vm.type_error(...))`. When the run is stopped, tasks are never resumed, only destroyed.
// A collection may happen during any of these but a Result, so locals that are used afterwards need a Root.
#pragma once

#include "js/vm/vm.hpp"

#include <coroutine>

namespace loopline::js {

class Coroutine;

/// A call of guest code, for a task to await.
struct Invocation {
  Value function;
  Value this_value;
  std::span<const Value> arguments;
  Object* new_target = nullptr;
  Coroutine* resumed = nullptr; ///< In place of a function: resume this with `this_value`, in `mode`.
  ResumeMode mode = ResumeMode::Next;
};

/// A call. Await it in the expression that makes it, since it does not own the arguments.
inline Invocation invoke(Value function, Value this_value = {}, ValueList arguments = {}) {
  return {.function = function, .this_value = this_value, .arguments = arguments};
}

/// Makes `VM::run` return RunState::Suspended. Beneath a `VM::call`, it stops the run as unsupported.
struct Suspension {};
inline Suspension suspend() {
  return {};
}

/// A task or an invocation whose exception is to be caught.
template <typename Awaited>
struct Attempt {
  Awaited awaited;
};
template <typename Awaited>
Attempt<Awaited> attempt(Awaited awaited) {
  return {std::move(awaited)};
}

inline Result<void> fail(Thrown thrown) {
  return thrown;
}

/// What the interpreter knows of a task: where it stands and what it asks for.
struct TaskState {
  enum class Request : std::uint8_t { Enter, Invoke, Suspend, Return, Throw };

  std::coroutine_handle<> handle;
  TaskState* parent = nullptr;
  TaskState* child = nullptr;
  const Invocation* invocation = nullptr;
  Value value; ///< What an invocation gave; at the end, what a Task<Value> gives.
  Request request = Request::Return;
  bool catches = false;
  bool has_caught = false;

  void ask(Request wanted, bool catching) {
    request = wanted;
    catches = catching;
    has_caught = false;
  }
};

namespace awaiters {

template <typename T>
struct Unwrap {
  Result<T> result;
  TaskState& task;
  [[nodiscard]] bool await_ready() const { return result.ok(); }
  void await_suspend(std::coroutine_handle<>) { task.ask(TaskState::Request::Throw, false); }
  T await_resume() { return result.take(); }
};

template <bool catches>
struct Invoke : std::suspend_always {
  Invocation invocation;
  TaskState& task;
  void await_suspend(std::coroutine_handle<>) {
    task.ask(TaskState::Request::Invoke, catches);
    task.invocation = &invocation;
  }
  auto await_resume() {
    if constexpr (catches) {
      return task.has_caught ? Result<Value>(Thrown{}) : Result<Value>(task.value);
    } else {
      return task.value;
    }
  }
};

template <typename T, bool catches>
struct Enter : std::suspend_always {
  Task<T> child;
  TaskState& task;
  void await_suspend(std::coroutine_handle<>) {
    task.ask(TaskState::Request::Enter, catches);
    task.child = &child.promise();
  }
  auto await_resume() {
    if constexpr (!catches) {
      return child.promise().take();
    } else if constexpr (std::is_void_v<T>) {
      return task.has_caught ? Result<void>(Thrown{}) : Result<void>();
    } else {
      return task.has_caught ? Result<T>(Thrown{}) : Result<T>(child.promise().take());
    }
  }
};

} // namespace awaiters

/// What the promise types of all tasks share.
struct TaskPromiseBase : TaskState {
  static std::suspend_always initial_suspend() { return {}; }
  std::suspend_always final_suspend() noexcept {
    request = Request::Return;
    return {};
  }
  static void unhandled_exception() {}

  template <typename T>
  awaiters::Unwrap<T> await_transform(Result<T> result) {
    return {std::move(result), *this};
  }
  awaiters::Invoke<false> await_transform(const Invocation& call) { return {{}, call, *this}; }
  awaiters::Invoke<true> await_transform(const Attempt<Invocation>& call) { return {{}, call.awaited, *this}; }
  template <typename T>
  awaiters::Enter<T, false> await_transform(Task<T> task) {
    return {{}, std::move(task), *this};
  }
  template <typename T>
  awaiters::Enter<T, true> await_transform(Attempt<Task<T>> task) {
    return {{}, std::move(task.awaited), *this};
  }
  std::suspend_always await_transform(Suspension) {
    ask(Request::Suspend, false);
    return {};
  }
};

template <typename T>
struct TaskPromise : TaskPromiseBase {
  T result{};
  void return_value(T returned) { result = std::move(returned); }
  T take() { return std::move(result); }
};

template <>
struct TaskPromise<Value> : TaskPromiseBase {
  void return_value(Value returned) { value = returned; }
  Value take() { return value; }
};

template <>
struct TaskPromise<void> : TaskPromiseBase {
  void return_void() { value = {}; }
  static void take() {}
};

/// A coroutine that gives a T or throws. It starts when it is awaited.
template <typename T>
class [[nodiscard]] Task {
public:
  struct promise_type : TaskPromise<T> { // NOLINT(readability-identifier-naming): the standard's name.
    Task get_return_object() {
      this->handle = std::coroutine_handle<promise_type>::from_promise(*this);
      return Task(this);
    }
  };

  Task(Task&& other) noexcept : promise_(std::exchange(other.promise_, nullptr)) {}
  Task& operator=(Task&&) = delete;
  ~Task() {
    if (promise_) promise_->handle.destroy();
  }

  promise_type& promise() { return *promise_; }
  /// Hands the coroutine over to the interpreter.
  TaskState* release() { return std::exchange(promise_, nullptr); }

private:
  explicit Task(promise_type* promise) : promise_(promise) {}
  promise_type* promise_;
};

/// A Native made of a task: `method("require", 1, as_native<require>)`.
template <Task<Value> (*function)(VM&, Arguments)>
Result<Value> as_native(VM& vm, const Arguments& arguments) {
  return vm.tail_task(function(vm, arguments));
}

} // namespace loopline::js
