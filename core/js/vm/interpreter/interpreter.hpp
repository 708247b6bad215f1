// The stack, and the loop that runs whatever is on top of it.
//
// A frame is either bytecode or a Task. Calling one from the other pushes a frame and returns to `run_until`, so the
// C++ stack stays flat and a run can pause between any two instructions. Only `VM::call` nests that loop.
#pragma once

#include "js/vm/host.hpp"
#include "js/vm/linked_code.hpp"
#include "js/vm/task.hpp"

namespace loopline::js {

/// What becomes of the result of a call.
struct Continuation {
  enum class Kind : std::uint8_t {
    Store,        ///< It is stored, for C++ to pick up.
    Instruction,  ///< It is stored, and the caller goes on to its next instruction.
    IteratorStep, ///< It is an iterator result, for the caller's IteratorStep.
  };
  Kind kind;
  Value* destination; ///< Null to discard it.
};

struct Frame {
  const std::int32_t* ip; ///< The instruction being run.
  Value* registers;
  LinkedCode* linked; ///< Null for a task.
  Value* top;         ///< The end of the values in use, by this frame or those beneath.
  Continuation continuation;
  Object* new_target;
  Coroutine* coroutine; ///< Of a generator or an async function.
  TaskState* task;      ///< The innermost of the tasks that await one another here.
  bool is_observed;     ///< For a task: the observer has been told of a native call.

  [[nodiscard]] Closure* function() const { return static_cast<Closure*>(registers[0].as_object()); }
  [[nodiscard]] std::uint32_t offset() const { return static_cast<std::uint32_t>(ip - linked->words); }
  /// Moves on to the next instruction.
  void advance() {
    static constexpr auto lengths = [] {
      std::array<std::uint8_t, std::size(opcode_table)> table{};
      for (std::size_t i = 0; i < table.size(); ++i)
        table[i] = instruction_length(static_cast<Opcode>(i));
      return table;
    }();
    ip += lengths[*ip];
  }
};

class Interpreter final : public RootSource {
public:
  explicit Interpreter(VM& vm);
  Interpreter(const Interpreter&) = delete;
  Interpreter& operator=(const Interpreter&) = delete;
  ~Interpreter() override { abandon(); }

  // Each of these either pushes a frame, which goes on to `continuation` when it ends, or goes there at once.

  /// Calls `window[0]` with `window[1]` as `this` and `count` arguments after it.
  Result<void> begin_call(Value* window, std::uint32_t count, Object* new_target, Continuation continuation);
  Result<void> begin_call(const Invocation& invocation, Continuation continuation);
  Result<void> resume(Coroutine* coroutine, ResumeMode mode, Value value, Continuation continuation);

  /// Pops the top frame of bytecode, and returns where its result goes.
  Continuation leave(Departure departure);
  Result<void> deliver(Value result, Continuation continuation);
  /// Ends the IteratorStep of the top frame with a value, or with the hole if there is none.
  void finish_iterator_step(Value value);

  /// A tail call of `invocation`; see `VM::tail_call`.
  Result<Value> tail(const Invocation& invocation);
  Thrown rethrow(Value exception);
  /// Whether the top frame passed its current instruction last time too, with no call since.
  bool is_going_round();

  void scan(Marker& marker) override;

private:
  friend class VM;
  static constexpr std::size_t most_frames = 10'500;
  static constexpr std::size_t most_values = 400'000;
  /// What a native function returns to ask for `pending_`.
  static constexpr Value tail_marker = Value::from_bits(Value::hole().bits() + 2);

  /// Runs until `base` is the top frame again. A run that threw is Finished, with `has_thrown`.
  RunState run_until(const Frame* base, bool& has_thrown);
  /// Makes a call and runs it to its end, for `VM::call`.
  Result<Value> reenter(const Invocation& invocation);
  /// Runs instructions while the top frame is bytecode above `base` and there is fuel.
  Result<void> run_bytecode(const Frame* base);
  /// Runs the top frame's tasks until one makes a call, suspends or the outermost ends.
  Result<void> run_task(bool& is_suspended);
  /// Looks for a handler of the pending exception above `base`, popping frames. It fails if there is none.
  Result<void> unwind(const Frame* base);
  /// Does what the top frame does with an exception; false if the exception passes through it.
  bool catch_in_top_frame();
  /// The safepoint: collects if it is time, enforces the limits and refuels.
  Result<void> poll();
  void abandon();

  Result<void> enter(Closure* closure, Value* window, std::uint32_t count, Object* new_target,
                     Continuation continuation);
  Result<Value> call_native(Value* window, std::uint32_t count, Object* new_target);
  Result<void> push(Value* registers, std::size_t count, Continuation continuation);
  Result<void> push_task(TaskState* task, Value* window, std::size_t count, Continuation continuation);
  void pop_task();
  /// Copies a call to the top of the stack.
  Result<Value*> make_window(const Invocation& invocation);
  Thrown overflow();

  struct Deleter {
    void operator()(void* block) const { ::operator delete(block); }
  };

  VM& vm_;
  // Neither grows, so pointers into them stay valid, and neither is touched until it is used.
  std::unique_ptr<Frame, Deleter> frames_;
  std::unique_ptr<Value, Deleter> values_;
  Frame* frame_;                ///< The top one. The first is a placeholder.
  bool has_fresh_task_ = false; ///< The top frame's task has not started, so its parameters are not rooted yet.
  int reentries_ = 0;
  std::int64_t pause_at_ = 0;

  struct PendingCall {
    Invocation invocation;
    std::vector<Value> arguments;
    TaskState* task = nullptr;
  } pending_;

  Value exception_;
  Value last_thrown_;
  Closure* thrower_ = nullptr; ///< Keeps the unit of `throw_location_` alive.
  SourceLocation throw_location_;
  std::optional<Stop> stop_;

  const std::int32_t* idle_loop_ = nullptr;
};

} // namespace loopline::js
