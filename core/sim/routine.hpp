#pragma once

#include "trace/trace.hpp"

#include <coroutine>
#include <cstdlib>
#include <memory>
#include <utility>

namespace loopline::sim {

/// Something that the loop has its runtime run. The runtime derives from it to say what that is.
class Callback {
public:
  virtual ~Callback() = default;

  /// Its identity in the trace, if it has one.
  trace::CallbackId id = 0;
};

using CallbackPtr = std::shared_ptr<Callback>;

/// Yielded where other threads must be given the time to catch up.
inline constexpr std::nullptr_t other_threads = nullptr;

/// A part of the loop, as a coroutine: `co_yield` hands a callback to the runtime, and `co_await` runs another part.
/// This keeps the loop a plain list of phases although it knows nothing of JavaScript.
class [[nodiscard]] Routine {
public:
  struct promise_type {
    /// The outermost routine, which knows the innermost and what it yielded.
    promise_type* root = this;
    promise_type* caller = nullptr;
    promise_type* innermost = this;
    CallbackPtr yielded;

    std::coroutine_handle<promise_type> handle() { return std::coroutine_handle<promise_type>::from_promise(*this); }
    Routine get_return_object() { return Routine(handle()); }
    std::suspend_always initial_suspend() noexcept { return {}; }
    std::suspend_always final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() { std::abort(); }

    std::suspend_always yield_value(CallbackPtr callback) {
      root->yielded = std::move(callback);
      return {};
    }
  };

  Routine(Routine&& other) noexcept : handle_(std::exchange(other.handle_, nullptr)) {}
  ~Routine() {
    if (handle_) handle_.destroy();
  }

  /// Runs to the next `co_yield`. Returns false at the end.
  bool advance() {
    promise_type& root = handle_.promise();
    while (root.innermost != nullptr) {
      promise_type* const resumed = root.innermost;
      resumed->handle().resume();
      if (resumed->handle().done()) {
        root.innermost = resumed->caller;
      } else if (root.innermost == resumed) {
        return true;
      }
    }
    return false;
  }

  /// What the latest `advance` yielded: a callback, or null for `other_threads`.
  [[nodiscard]] CallbackPtr take() const { return std::move(handle_.promise().yielded); }

  [[nodiscard]] bool await_ready() const noexcept { return false; }
  void await_suspend(std::coroutine_handle<promise_type> caller) const noexcept {
    promise_type& callee = handle_.promise();
    callee.caller = &caller.promise();
    callee.root = callee.caller->root;
    callee.root->innermost = &callee;
  }
  void await_resume() const noexcept {}

private:
  explicit Routine(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

} // namespace loopline::sim
