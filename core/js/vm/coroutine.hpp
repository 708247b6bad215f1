#pragma once

#include "js/vm/promise.hpp"

namespace loopline::js {

struct Frame;

/// A call that can be suspended: of an async function, a generator or an async generator.
class Coroutine final : public Cell {
public:
  enum class State : std::uint8_t {
    Unstarted,
    Yielded,
    Running, ///< Also while it awaits.
    Completed,
  };

  /// A call of an async generator's `next`, `throw` or `return` that has not been answered.
  class Request final : public Cell {
  public:
    Request(ResumeMode mode, Value value, Promise* promise) : mode(mode), value(value), promise(promise) {}
    void scan(Marker& marker) override;

    const ResumeMode mode;
    const Value value;
    Promise* const promise;
    Request* next = nullptr;
  };

  explicit Coroutine(Closure* function) : function(function) {}

  /// The body returned. Gives what the code that resumed it gets.
  Result<Value> finish(VM& vm, Value result);
  /// The body threw the pending exception. The same; a generator passes the exception on.
  Result<Value> fail(VM& vm);

  // An async generator's queue. https://tc39.es/ecma262/#sec-asyncgenerator-abstract-operations
  void enqueue(Request* request);
  [[nodiscard]] Request* first_request() const { return first_request_; }
  /// Fulfils the first request.
  Result<void> answer(VM& vm, Value value, bool done);
  /// Answers the requests that do not need the body. True if the first that remains is to resume it now.
  Result<bool> drain(VM& vm);

  void scan(Marker& marker) override;
  void release(Heap& heap) override { registers.release(heap); }

  State state = State::Running;
  Closure* const function;
  const std::int32_t* ip = nullptr; ///< The instruction that suspended it.
  ValueBuffer registers;
  /// What the caller gets: an async function's promise, or that of the request which resumed an async generator.
  Promise* promise = nullptr;

private:
  Promise* dequeue();
  Result<void> await_return(VM& vm, Value value);
  template <bool is_fulfilled>
  static Result<Value> on_return_settled(VM& vm, const Arguments& arguments);

  Request* first_request_ = nullptr;
  Request* last_request_ = nullptr;
};

/// A generator object, of ObjectKind::Generator or ObjectKind::AsyncGenerator.
class Generator final : public Object {
public:
  Generator(VM& vm, Object* prototype, ObjectKind kind, Coroutine* coroutine)
      : Object(vm, prototype, kind), coroutine(coroutine) {}
  static bool matches(const Object& object) {
    return object.kind() == ObjectKind::Generator || object.kind() == ObjectKind::AsyncGenerator;
  }
  void scan(Marker& marker) override;

  Coroutine* const coroutine;
};

/// The promise that `await value` waits on.
Result<Promise*> promise_to_await(VM& vm, Value value);

/// Completes the instruction that suspended `frame`, now that it is resumed with `value`.
Result<void> continue_after_suspension(VM& vm, Frame& frame, ResumeMode mode, Value value);

} // namespace loopline::js
