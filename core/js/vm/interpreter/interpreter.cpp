// Driving the stack: tasks, exceptions and safepoints.
#include "js/vm/interpreter/interpreter.hpp"

#include "js/vm/coroutine.hpp"
#include "js/vm/realm.hpp"

#include <algorithm>

namespace loopline::js {

Interpreter::Interpreter(VM& vm)
    : RootSource(vm.heap), vm_(vm), frames_(static_cast<Frame*>(::operator new(most_frames * sizeof(Frame)))),
      values_(static_cast<Value*>(::operator new(most_values * sizeof(Value)))),
      frame_(new (frames_.get()) Frame{.top = values_.get()}) {}

RunState Interpreter::run_until(const Frame* base, bool& has_thrown) {
  has_thrown = false;
  while (frame_ != base) {
    bool is_suspended = false;
    Result<void> outcome;
    if (!vm_.heap.meter.is_empty() || has_fresh_task_) {
      outcome = frame_->task ? run_task(is_suspended) : run_bytecode(base);
    } else {
      outcome = poll();
      if (outcome.ok() && reentries_ == 0 && vm_.work() >= pause_at_) return RunState::Paused;
    }
    if (is_suspended) return RunState::Suspended;
    has_thrown = !outcome.ok() && !unwind(base).ok();
  }
  return stop_ ? RunState::Stopped : RunState::Finished;
}

Result<Value> Interpreter::reenter(const Invocation& invocation) {
  constexpr int reentry_cost = 8;
  const VM::Descent descent(vm_, reentry_cost);
  TRY(descent.check());
  if (stop_) return Thrown{};

  const Frame* base = frame_;
  const std::size_t pinned = vm_.heap.pin();
  ++reentries_;
  Value result;
  bool has_thrown = !begin_call(invocation, {Continuation::Kind::Store, &result}).ok() && !unwind(base).ok();
  if (!has_thrown) run_until(base, has_thrown);
  --reentries_;
  vm_.heap.unpin(pinned);
  if (has_thrown || stop_) return Thrown{};
  return result;
}

Result<void> Interpreter::poll() {
  Heap& heap = vm_.heap;
  if (!stop_ && heap.wants_collection()) {
    heap.collect([](void* atoms) { static_cast<AtomTable*>(atoms)->forget_unmarked(); }, &vm_.realm().atoms);
  }
  TRY(vm_.check_limits());
  constexpr std::int64_t interval = 10'000;
  const VMOptions& options = vm_.options();
  heap.meter.refuel(options.collects_eagerly ? 1 : std::min(interval, options.work_limit - vm_.work()));
  return {};
}

Result<void> Interpreter::run_task(bool& is_suspended) {
  has_fresh_task_ = false;
  Frame& frame = *frame_;
  for (;;) {
    if (stop_) return Thrown{};
    TaskState& task = *frame.task;
    task.handle.resume();
    switch (task.request) {
    case TaskState::Request::Enter:
      task.child->parent = &task;
      frame.task = task.child;
      break;
    case TaskState::Request::Invoke: return begin_call(*task.invocation, {Continuation::Kind::Store, &task.value});
    case TaskState::Request::Suspend:
      if (reentries_ > 0) return vm_.refuse("waiting inside a getter, a proxy trap or a conversion");
      is_suspended = true;
      return {};
    case TaskState::Request::Throw: return Thrown{};
    case TaskState::Request::Return:
      if (task.parent) {
        frame.task = task.parent;
        break;
      }
      const Value result = task.value;
      pop_task();
      return deliver(result, frame.continuation);
    }
  }
}

void Interpreter::pop_task() {
  TaskState* outermost = frame_->task;
  while (outermost->parent)
    outermost = outermost->parent;
  const bool is_observed = frame_->is_observed;
  outermost->handle.destroy();
  --frame_;
  if (is_observed && vm_.observer && !stop_) vm_.observer->on_native_leave();
}

bool Interpreter::catch_in_top_frame() {
  Frame& frame = *frame_;
  for (TaskState* task = frame.task; task; task = task->parent) {
    if (!task->catches) continue;
    task->has_caught = true;
    frame.task = task;
    return true;
  }
  if (frame.task) return false;

  const std::uint32_t offset = frame.offset();
  for (const Handler& handler : frame.linked->code.handlers) {
    if (offset < handler.begin || offset >= handler.end) continue;
    frame.registers[handler.exception_register] = std::exchange(exception_, {});
    frame.ip = frame.linked->words + handler.target;
    return true;
  }
  return false;
}

Result<void> Interpreter::unwind(const Frame* base) {
  while (frame_ != base) {
    if (!stop_ && catch_in_top_frame()) return {};
    if (frame_->task) {
      pop_task();
    } else if (stop_) {
      --frame_;
    } else {
      Coroutine* coroutine = frame_->coroutine;
      const Continuation continuation = leave(Departure::Threw);
      if (!coroutine) continue;
      Result<Value> result = coroutine->fail(vm_);
      if (result.ok() && deliver(result.take(), continuation).ok()) return {};
    }
  }
  return Thrown{};
}

void Interpreter::abandon() {
  while (frame_ != frames_.get()) {
    frame_->is_observed = false;
    if (frame_->task) {
      pop_task();
    } else {
      --frame_;
    }
  }
}

Thrown Interpreter::rethrow(Value exception) {
  if (exception != last_thrown_) return vm_.raise(exception);
  exception_ = exception;
  return {};
}

bool Interpreter::is_going_round() {
  return std::exchange(idle_loop_, frame_->ip) == frame_->ip;
}

void Interpreter::scan(Marker& marker) {
  marker.mark_values({values_.get(), frame_->top});
  for (const Frame* frame = frame_; frame != frames_.get(); --frame) {
    marker.mark(frame->new_target);
    marker.mark(frame->coroutine);
    for (const TaskState* task = frame->task; task; task = task->parent)
      marker.mark_value(task->value);
  }
  marker.mark_value(exception_);
  marker.mark_value(last_thrown_);
  marker.mark(thrower_);
}

} // namespace loopline::js
