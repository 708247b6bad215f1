#include "js/vm/interpreter/instruction.hpp"
#include "js/vm/iterator.hpp"

namespace loopline::js {
namespace {

/// The keys that a `for…in` has yet to visit. https://tc39.es/ecma262/#sec-enumerate-object-properties
class KeyEnumerator final : public Cell {
public:
  static Result<KeyEnumerator*> create(VM& vm, Value value) {
    auto* enumerator = vm.make<KeyEnumerator>();
    if (value.is_nullish()) return enumerator;
    enumerator->object_ = TRY(to_object(vm, value));
    std::vector<Object*> nearer;
    for (Object* holder = enumerator->object_; holder;) {
      const std::vector<PropertyKey> keys = TRY(enumerable_own_keys(vm, holder));
      for (const PropertyKey key : keys) {
        if (!TRY(is_shadowed(vm, nearer, key))) enumerator->keys_.push_back(key);
      }
      nearer.push_back(holder);
      holder = TRY(holder->get_prototype_of(vm));
    }
    vm.heap.account(enumerator->keys_.size() * sizeof(PropertyKey));
    return enumerator;
  }

  /// The next key that has not been deleted meanwhile, or the hole.
  Result<Value> step(VM& vm) {
    while (position_ < keys_.size()) {
      const PropertyKey key = keys_[position_++];
      if (object_->kind() == ObjectKind::Proxy || TRY(object_->has_property(vm, key))) return key_to_value(vm, key);
    }
    return Value::hole();
  }

  void scan(Marker& marker) override {
    marker.count(keys_.size() * sizeof(PropertyKey));
    marker.mark(object_);
    for (const PropertyKey key : keys_)
      key.scan(marker);
  }

private:
  static Result<bool> is_shadowed(VM& vm, const std::vector<Object*>& nearer, PropertyKey key) {
    for (Object* object : nearer) {
      TRY(vm.charge());
      if (TRY(has_own_property(vm, object, key))) return true;
    }
    return false;
  }

  Object* object_ = nullptr;
  std::vector<PropertyKey> keys_;
  std::size_t position_ = 0;
};

Thrown throw_not_iterable(const Instruction& instruction, const std::string& wanted) {
  VM& vm = instruction.vm;
  std::string subject = instruction.subject();
  if (subject.empty()) return throw_not_iterable(vm, instruction.value(2));
  if (constexpr std::string_view spread = "..."; subject.starts_with(spread)) {
    const Value value = instruction.value(2);
    if (!value.is_nullish())
      return vm.type_error("Spread syntax requires ...iterable[Symbol.iterator] to be a function");
    return vm.type_error(subject.substr(spread.size()) + " is not iterable (cannot read property " +
                         describe(vm, value) + ")");
  }
  constexpr std::string_view call = "(...)";
  if (!subject.ends_with(call)) return vm.type_error(subject + " is not " + wanted);
  subject.resize(subject.size() - call.size());
  return vm.type_error(subject + " is not a function or its return value is not " + wanted);
}

Result<IteratorRecord> open_iterator(const Instruction& instruction, bool is_async) {
  VM& vm = instruction.vm;
  const Value iterable = instruction.value(2);
  if (iterable.is_nullish() && !is_async) return throw_not_iterable(instruction, "iterable");
  Value method = is_async ? TRY(get(vm, iterable, vm.symbol(WellKnown::AsyncIterator))) : Value();
  const bool is_synchronous = method.is_nullish();
  if (is_synchronous) method = TRY(get(vm, iterable, vm.symbol(WellKnown::Iterator)));
  if (!is_callable(method)) return throw_not_iterable(instruction, is_async ? "async iterable" : "iterable");
  const IteratorRecord record = TRY(get_iterator_from_method(vm, iterable, method));
  return is_async && is_synchronous ? create_async_from_sync_iterator(vm, record) : record;
}

Result<void> step_iterator(const Instruction& instruction) {
  VM& vm = instruction.vm;
  Interpreter& interpreter = vm.interpreter();
  Value* state = &instruction.value(2);
  // It counts as ended until the step succeeds, so that an iterator that threw is not closed.
  if (std::exchange(state[2], Value::boolean(true)).as_boolean()) {
    interpreter.finish_iterator_step(Value::hole());
    return {};
  }
  if (auto* native = state[0].as<NativeIterator>(); native && is_native(state[1], native->genuine_next)) {
    interpreter.finish_iterator_step(TRY(native->step(vm)));
    return {};
  }
  return interpreter.begin_call(invoke(state[1], state[0]), {Continuation::Kind::IteratorStep, nullptr});
}

Result<void> close_iterator(VM& vm, Value* state, bool is_quiet) {
  if (std::exchange(state[2], Value::boolean(true)).as_boolean()) return {};
  const Result<void> closed = IteratorRecord{state[0].as_object(), state[1]}.close(vm);
  if (closed.ok() || !is_quiet) return closed;
  TRY(vm.take_exception());
  return {};
}

} // namespace

Result<void> execute_iteration(const Instruction& instruction) {
  VM& vm = instruction.vm;
  switch (instruction.opcode()) {
  case Opcode::GetIterator:
  case Opcode::GetAsyncIterator: {
    const IteratorRecord record = TRY(open_iterator(instruction, instruction.opcode() == Opcode::GetAsyncIterator));
    Value* state = &instruction.value(1);
    state[1] = record.next;
    state[2] = Value::boolean(false);
    return instruction.give(record.iterator);
  }
  case Opcode::IteratorStep: return step_iterator(instruction);
  case Opcode::IteratorClose:
    return instruction.next(close_iterator(vm, &instruction.value(1), instruction.integer(2) != 0));
  case Opcode::CheckIteratorResult: TRY(require_iterator_result(vm, instruction.value(1))); return instruction.next();
  case Opcode::ForInStart:
    return instruction.give(Value::internal(TRY(KeyEnumerator::create(vm, instruction.value(2)))));
  case Opcode::ForInNext: {
    const Value key = TRY(instruction.value(2).as_internal<KeyEnumerator>()->step(vm));
    return key.is_hole() ? instruction.jump_if(true, 3) : instruction.give(key);
  }
  default: std::unreachable();
  }
}

} // namespace loopline::js
