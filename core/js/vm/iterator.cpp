#include "js/vm/iterator.hpp"

#include "js/vm/operations.hpp"
#include "js/vm/realm.hpp"

namespace loopline::js {

Result<Value> NativeIterator::next(VM& vm, const Arguments& arguments, Native genuine_next, std::string_view method) {
  auto* iterator = arguments.this_value().as<NativeIterator>();
  if (!iterator || iterator->genuine_next != genuine_next) {
    return throw_incompatible_receiver(vm, method, arguments.this_value());
  }
  const Value value = TRY(iterator->step(vm));
  return create_iterator_result(vm, value.is_hole() ? Value() : value, value.is_hole());
}

Result<Value> IteratorRecord::step(VM& vm) const {
  TRY(vm.charge(4));
  if (auto* native = iterator->as<NativeIterator>(); native && is_native(next, native->genuine_next)) {
    return native->step(vm);
  }
  return unpack_iterator_result(vm, TRY(vm.call(next, iterator)));
}

Result<void> IteratorRecord::close(VM& vm) const {
  const Value method = TRY(get_method(vm, iterator, vm.names.return_name));
  if (!method.is_undefined()) TRY(require_iterator_result(vm, TRY(vm.call(method, iterator))));
  return {};
}

Thrown IteratorRecord::close_after_throw(VM& vm) const {
  const Value exception = TRY(vm.take_exception());
  if (!close(vm).ok()) TRY(vm.take_exception());
  return vm.raise(exception);
}

Thrown throw_not_iterable(VM& vm, Value value) {
  return vm.type_error(describe_with_type(vm, value) +
                       " is not iterable (cannot read property Symbol(Symbol.iterator))");
}

Result<IteratorRecord> get_iterator(VM& vm, Value iterable) {
  const Value method = iterable.is_nullish() ? Value() : TRY(get(vm, iterable, vm.symbol(WellKnown::Iterator)));
  if (!is_callable(method)) return throw_not_iterable(vm, iterable);
  return get_iterator_from_method(vm, iterable, method);
}

Result<IteratorRecord> get_iterator_from_method(VM& vm, Value iterable, Value method) {
  const Value iterator = TRY(vm.call(method, iterable));
  if (!iterator.is_object()) return vm.type_error("Result of the Symbol.iterator method is not an object");
  return IteratorRecord{iterator.as_object(), TRY(get(vm, iterator, vm.names.next))};
}

Result<std::vector<Value>> iterator_to_list(VM& vm, const IteratorRecord& record) {
  std::vector<Value> list;
  for (;;) {
    const Value value = TRY(record.step(vm));
    if (value.is_hole()) return list;
    if (list.size() == list.capacity()) TRY(vm.check_memory(2.0 * static_cast<double>(list.size()) * sizeof(Value)));
    list.push_back(value);
  }
}

Object* create_iterator_result(VM& vm, Value value, bool done) {
  auto* result = vm.make<Object>(vm.realm().iterator_result_shape, ObjectKind::Ordinary);
  result->slots().push(vm.heap, value);
  result->slots().push(vm.heap, Value::boolean(done));
  return result;
}

Result<Object*> require_iterator_result(VM& vm, Value result) {
  if (result.is_object()) return result.as_object();
  return vm.type_error("Iterator result " + describe(vm, result) + " is not an object");
}

Result<Value> unpack_iterator_result(VM& vm, Value result) {
  Object* object = TRY(require_iterator_result(vm, result));
  if (to_boolean(TRY(object->get(vm, vm.names.done, object)))) return Value::hole();
  return object->get(vm, vm.names.value, object);
}

} // namespace loopline::js
