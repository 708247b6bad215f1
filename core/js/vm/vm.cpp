// The VM's life, and its side of calling, throwing and stopping.
#include "js/vm/vm.hpp"

#include "js/vm/error.hpp"
#include "js/vm/interpreter/interpreter.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/realm.hpp"

#include <algorithm>
#include <tuple>

namespace loopline::js {
namespace {

// Chromium gives a worker 500 kB of native stack, of which this takes up to about 350.
constexpr int deepest_descent = 2000;

SourceLocation location_of(const Frame& frame) {
  const Code& code = frame.linked->code;
  const Position position = code.position_at(frame.offset());
  return {code.unit, position.span.begin, position.span.end, position.caret};
}

const Frame* innermost_program_frame(const Frame* top, const Frame* bottom) {
  for (const Frame* frame = top; frame != bottom; --frame) {
    if (frame->linked && frame->linked->code.unit->origin == Origin::Program) return frame;
  }
  return nullptr;
}

} // namespace

VM::VM(Host& host, const VMOptions& options)
    : heap(options.memory_limit, options.collects_eagerly), host(host), options_(options),
      realm_(std::make_unique<Realm>(*this)), interpreter_(std::make_unique<Interpreter>(*this)) {
  realm_->initialize();
}

VM::~VM() {
  abandon();
}

Thrown VM::raise(Value exception) {
  Interpreter& stack = *interpreter_;
  const Frame* frame = innermost_program_frame(stack.frame_, stack.frames_.get());
  stack.exception_ = stack.last_thrown_ = exception;
  stack.thrower_ = frame ? frame->function() : nullptr;
  stack.throw_location_ = frame ? location_of(*frame) : SourceLocation();
  return {};
}

Thrown VM::raise(ErrorKind kind, std::string_view message) {
  heap.meter.charge(200 + std::ssize(message));
  return raise(make_error(*this, kind, message));
}

Result<Value> VM::take_exception() {
  if (stopped()) return Thrown{};
  return std::exchange(interpreter_->exception_, {});
}

SourceLocation VM::throw_location() const {
  return interpreter_->throw_location_;
}

Thrown VM::stop(Stop stop) {
  if (stopped()) return {};
  if (!stop.location.unit) stop.location = program_location();
  interpreter_->stop_ = std::move(stop);
  heap.meter.refuel(0);
  return {};
}

Thrown VM::refuse(std::string_view subject, std::string_view hint) {
  return stop({.reason = Stop::Reason::Unsupported, .subject = std::string(subject), .hint = std::string(hint)});
}

const Stop* VM::stopped() const {
  return interpreter_->stop_ ? &*interpreter_->stop_ : nullptr;
}

Result<void> VM::check_limits() {
  if (stopped()) return Thrown{};
  if (heap.is_exhausted()) return stop({.reason = Stop::Reason::Memory});
  if (work() >= options_.work_limit) return stop({.reason = Stop::Reason::Work});
  return {};
}

Result<void> VM::check_memory(double bytes) {
  if (!heap.has_room(bytes)) return stop({.reason = Stop::Reason::Memory});
  return {};
}

Result<void> VM::check_string_length(double length) {
  if (length > String::max_length) return range_error("Invalid string length");
  return check_memory(length * sizeof(char16_t));
}

Result<void> VM::Descent::check() const {
  if (vm_.native_depth_ > deepest_descent) return vm_.range_error("Maximum call stack size exceeded");
  return {};
}

Result<Value> VM::call(Value function, Value this_value, ValueList arguments) {
  return interpreter_->reenter(invoke(function, this_value, arguments));
}

Result<Object*> VM::construct(Value constructor, ValueList arguments, Object* new_target) {
  if (!is_constructor(constructor)) return type_error(describe(*this, constructor) + " is not a constructor");
  if (!new_target) new_target = constructor.as_object();
  return TRY(interpreter_->reenter({.function = constructor, .arguments = arguments, .new_target = new_target}))
      .as_object();
}

Result<Value> VM::tail_call(Value function, Value this_value, ValueList arguments) {
  return interpreter_->tail(invoke(function, this_value, arguments));
}

Result<Value> VM::tail_construct(Value constructor, ValueList arguments, Object* new_target) {
  if (!is_constructor(constructor)) return type_error(describe(*this, constructor) + " is not a constructor");
  if (!new_target) new_target = constructor.as_object();
  return interpreter_->tail({.function = constructor, .arguments = arguments, .new_target = new_target});
}

Result<Value> VM::tail_task(Task<Value> task) {
  interpreter_->pending_.task = task.release();
  return Interpreter::tail_marker;
}

void VM::start(Task<void> task) {
  Interpreter& stack = *interpreter_;
  std::ignore = stack.push_task(task.release(), stack.frame_->top, 0, {Continuation::Kind::Store, nullptr});
}

RunState VM::run(std::int64_t slice) {
  Interpreter& stack = *interpreter_;
  stack.pause_at_ = work() + std::min(slice, std::numeric_limits<std::int64_t>::max() - work());
  bool has_thrown = false;
  return stack.run_until(stack.frames_.get(), has_thrown);
}

void VM::abandon() {
  interpreter_->abandon();
}

bool VM::can_suspend() const {
  return interpreter_->reentries_ == 0;
}

std::vector<StackFrame> VM::stack(std::size_t limit) const {
  std::vector<StackFrame> frames;
  const Frame* bottom = interpreter_->frames_.get();
  for (const Frame* frame = interpreter_->frame_; frame != bottom && frames.size() < limit; --frame) {
    if (!frame->linked) continue;
    const Value this_value = frame->registers[1];
    frames.push_back({.function = frame->function(),
                      .this_value = this_value.is_hole() ? Value() : this_value,
                      .is_construct = frame->new_target != nullptr,
                      .location = location_of(*frame),
                      .offset = frame->offset(),
                      .registers = frame->registers});
  }
  return frames;
}

SourceLocation VM::program_location() const {
  const Frame* frame = innermost_program_frame(interpreter_->frame_, interpreter_->frames_.get());
  return frame ? location_of(*frame) : SourceLocation();
}

CodeOffset VM::program_instruction(bool skips_top) const {
  const Frame* frame = innermost_program_frame(interpreter_->frame_ - (skips_top ? 1 : 0), interpreter_->frames_.get());
  return frame ? CodeOffset{&frame->linked->code, frame->offset()} : CodeOffset();
}

} // namespace loopline::js
