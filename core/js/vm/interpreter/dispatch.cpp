// The dispatch loop. Each case handles what is common and cheap, and `continue`s. A `break` leaves the instruction,
// untouched, to `execute`.
#include "js/vm/interpreter/fast_paths.hpp"
#include "js/vm/interpreter/instruction.hpp"

#include <algorithm>

// Operand `n` as a register.
#define R(n) registers[ip[n]]
#define NEXT(name)                                                                                                     \
  {                                                                                                                    \
    ip += std::integral_constant<int, instruction_length(Opcode::name)>::value;                                        \
    continue;                                                                                                          \
  }
#define JUMP_IF(name, condition, n)                                                                                    \
  {                                                                                                                    \
    if (!(condition)) NEXT(name)                                                                                       \
    ip = linked->words + ip[n];                                                                                        \
    continue;                                                                                                          \
  }

#define BINARY_CASES(unused, name)                                                                                     \
  case Opcode::name:                                                                                                   \
    if (fast::apply<Arithmetic::name>(R(1), R(2), R(3))) NEXT(name)                                                    \
    break;                                                                                                             \
  case Opcode::name##Int:                                                                                              \
    if (fast::apply<Arithmetic::name>(R(1), R(2), Value::integer(ip[3]))) NEXT(name##Int)                              \
    break;

#define COMPARISON_CASES(unused, name)                                                                                 \
  case Opcode::name:                                                                                                   \
    if (!fast::compare<Opcode::name>(truth, R(2), R(3))) break;                                                        \
    R(1) = Value::boolean(truth);                                                                                      \
    NEXT(name)                                                                                                         \
  case Opcode::Jump##name:                                                                                             \
    if (!fast::compare<Opcode::name>(truth, R(1), R(2))) break;                                                        \
    JUMP_IF(Jump##name, truth == ip[3], 4)                                                                             \
  case Opcode::Jump##name##Int:                                                                                        \
    if (!fast::compare<Opcode::name>(truth, R(1), Value::integer(ip[2]))) break;                                       \
    JUMP_IF(Jump##name##Int, truth == ip[3], 4)

namespace loopline::js {

Result<void> Interpreter::run_bytecode(const Frame* base) {
  VM& vm = vm_;
  Realm& realm = vm.realm();
  WorkMeter& meter = vm.heap.meter;
  const Frame* const last_frame = frames_.get() + most_frames - 1;
  const Value* const last_value = values_.get() + most_values;

  const std::int32_t* ip = frame_->ip;
  Value* registers = frame_->registers;
  LinkedCode* linked = frame_->linked;
  const auto capture = [&](int operand) -> Value& {
    return static_cast<Closure*>(registers[0].as_object())->captures()[ip[operand]]->value;
  };

  for (bool truth = false;;) {
    switch (static_cast<Opcode>(*ip)) {
    case Opcode::Move: R(1) = R(2); NEXT(Move)
    case Opcode::LoadConstant: R(1) = linked->constants[ip[2]]; NEXT(LoadConstant)
    case Opcode::LoadInt: R(1) = Value::integer(ip[2]); NEXT(LoadInt)
    case Opcode::LoadBoolean: R(1) = Value::boolean(ip[2] != 0); NEXT(LoadBoolean)
    case Opcode::LoadUndefined: R(1) = Value(); NEXT(LoadUndefined)
    case Opcode::LoadNull: R(1) = Value::null(); NEXT(LoadNull)
    case Opcode::LoadHole: R(1) = Value::hole(); NEXT(LoadHole)
    case Opcode::CoerceThis:
      if (!registers[1].is_object()) break;
      NEXT(CoerceThis)

    case Opcode::CheckInitialized:
      if (R(1).is_hole()) break;
      NEXT(CheckInitialized)
    case Opcode::GetBox:
      if (!fast::copy_unless_hole(R(1), R(2).as_internal<Box>()->value)) break;
      NEXT(GetBox)
    case Opcode::SetBox:
      if (!fast::replace_unless_hole(R(1).as_internal<Box>()->value, R(2))) break;
      NEXT(SetBox)
    case Opcode::InitBox: R(1).as_internal<Box>()->value = R(2); NEXT(InitBox)
    case Opcode::GetCapture:
      if (!fast::copy_unless_hole(R(1), capture(2))) break;
      NEXT(GetCapture)
    case Opcode::SetCapture:
      if (!fast::replace_unless_hole(capture(1), R(2))) break;
      NEXT(SetCapture)
    case Opcode::GetGlobal:
    case Opcode::GetGlobalOrUndefined: {
      const Value* slot = fast::cached_global(realm, linked->caches[ip[3]]);
      if (!slot || !fast::copy_unless_hole(R(1), *slot)) break;
      NEXT(GetGlobal)
    }
    case Opcode::SetGlobal: {
      Value* slot = fast::cached_global(realm, linked->caches[ip[3]]);
      if (!slot || !fast::replace_unless_hole(*slot, R(2))) break;
      NEXT(SetGlobal)
    }

      LOOPLINE_BINARY_OPERATORS(BINARY_CASES, )
      LOOPLINE_COMPARISONS(COMPARISON_CASES, )
    case Opcode::Not: R(1) = Value::boolean(!fast::is_truthy(R(2))); NEXT(Not)
    case Opcode::Increment:
      if (!fast::apply<Arithmetic::Add>(R(1), R(2), Value::integer(1))) break;
      NEXT(Increment)
    case Opcode::Decrement:
      if (!fast::apply<Arithmetic::Subtract>(R(1), R(2), Value::integer(1))) break;
      NEXT(Decrement)
    case Opcode::ToNumber:
    case Opcode::ToNumeric:
      if (!R(2).is_number()) break;
      R(1) = R(2);
      NEXT(ToNumber)
    case Opcode::ToPropertyKey:
      if (R(2).is_object()) break;
      R(1) = R(2);
      NEXT(ToPropertyKey)

    case Opcode::Jump: JUMP_IF(Jump, true, 1)
    case Opcode::JumpTruthy: JUMP_IF(JumpTruthy, fast::is_truthy(R(1)) == ip[2], 3)
    case Opcode::JumpNullish: JUMP_IF(JumpNullish, R(1).is_nullish() == ip[2], 3)
    case Opcode::JumpUndefined: JUMP_IF(JumpUndefined, R(1).is_undefined() == ip[2], 3)
    case Opcode::Loop:
      meter.charge(ip[1]);
      ip = linked->words + ip[2];
      if (!meter.is_empty()) [[likely]]
        continue;
      frame_->ip = ip;
      return {};
    case Opcode::Statement:
      frame_->ip = ip;
      if (vm.observer) {
        vm.observer->on_statement(*linked->code.unit,
                                  {static_cast<std::uint32_t>(ip[1]), static_cast<std::uint32_t>(ip[2])});
      }
      if (stop_) return Thrown{};
      NEXT(Statement)

    case Opcode::GetProperty:
      if (!fast::get_cached(R(1), realm, R(2), linked->caches[ip[4]])) break;
      NEXT(GetProperty)
    case Opcode::GetLength:
      if (!fast::get_length(R(1), R(2)) && !fast::get_cached(R(1), realm, R(2), linked->caches[ip[3]])) break;
      NEXT(GetLength)
    case Opcode::SetProperty:
    case Opcode::DefineProperty:
      if (!fast::set_cached(realm, R(1), R(3), linked->caches[ip[4]])) break;
      NEXT(SetProperty)
    case Opcode::GetElement: {
      const Value* element = fast::dense_element(R(2), R(3));
      if (!element || !fast::copy_unless_hole(R(1), *element)) break;
      NEXT(GetElement)
    }
    case Opcode::SetElement: {
      Value* element = fast::dense_element(R(1), R(2));
      if (!element || !fast::replace_unless_hole(*element, R(3))) break;
      NEXT(SetElement)
    }

    case Opcode::CallWithoutThis: registers[ip[2] + 1] = Value(); [[fallthrough]];
    case Opcode::Call: {
      Value* window = &R(2);
      const Closure* closure = window->as<Closure>();
      if (!closure || ip[3] < 0 || vm.observer) break;
      LinkedCode* callee = closure->linked();
      Value* end = window + callee->register_count;
      if (!callee->is_plain || frame_ == last_frame || end > last_value) break;

      for (Value* unset = window + 2 + std::min<std::uint32_t>(ip[3], callee->parameter_count); unset < end; ++unset) {
        *unset = Value();
      }
      Frame* caller = frame_++;
      caller->ip = ip;
      *frame_ = {.ip = callee->words,
                 .registers = window,
                 .linked = callee,
                 .top = std::max(caller->top, end),
                 .continuation = {Continuation::Kind::Instruction, &R(1)}};
      ip = callee->words;
      registers = window;
      linked = callee;
      meter.charge(callee->work);
      if (meter.is_empty()) return {};
      continue;
    }
    case Opcode::Return:
    case Opcode::ReturnUndefined: {
      const Frame& frame = *frame_;
      Value* destination = frame.continuation.destination;
      if (frame.continuation.kind != Continuation::Kind::Instruction || !destination) break;
      if (frame.new_target || frame.coroutine || vm.observer) break;
      *destination = *ip == static_cast<int>(Opcode::Return) ? R(1) : Value();
      (--frame_)->advance();
      ip = frame_->ip;
      registers = frame_->registers;
      linked = frame_->linked;
      continue;
    }
    default: break;
    }

    frame_->ip = ip;
    TRY(execute({vm, *frame_}));
    if (frame_ == base || frame_->task || meter.is_empty()) return {};
    ip = frame_->ip;
    registers = frame_->registers;
    linked = frame_->linked;
  }
}

} // namespace loopline::js
