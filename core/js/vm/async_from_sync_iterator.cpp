// What `for await` makes of a synchronous iterator. https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
// A program never sees the object, so its methods are own properties that close over the inner iterator.
#include "js/vm/coroutine.hpp"
#include "js/vm/iterator.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/promise.hpp"

namespace loopline::js {
namespace {

Result<Value> wrap_value(VM& vm, const Arguments& arguments) {
  return create_iterator_result(vm, arguments[0], NativeFunction::data_of(arguments)[0].as_boolean());
}

Result<Value> close_on_rejection(VM& vm, const Arguments& arguments) {
  vm.raise(arguments[0]);
  return IteratorRecord{NativeFunction::data_of(arguments)[0].as_object()}.close_after_throw(vm);
}

// https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
Result<Promise*> continue_with(VM& vm, const IteratorRecord& inner, ResumeMode mode, Value result) {
  TRY(require_iterator_result(vm, result));
  const bool done = to_boolean(TRY(get(vm, result, vm.names.done)));
  const bool closes = vm.options().quirks.closes_sync_iterators && !done && mode != ResumeMode::Return;
  Result<Promise*> awaited = promise_to_await(vm, TRY(get(vm, result, vm.names.value)));
  if (!awaited.ok()) return closes ? inner.close_after_throw(vm) : Thrown{};
  return promise_then(vm, awaited.take(), vm.function(wrap_value, "", 1, {Value::boolean(done)}),
                      closes ? vm.function(close_on_rejection, "", 1, {inner.iterator}) : Value());
}

/// What `throw` does when the inner iterator has no such method.
Thrown throw_past(VM& vm, const IteratorRecord& inner, Value exception) {
  if (!vm.options().quirks.closes_sync_iterators) return vm.raise(exception);
  TRY(inner.close(vm));
  return vm.type_error("The iterator does not provide a 'throw' method.");
}

Task<Promise*> forward(VM& vm, Arguments arguments) {
  const auto [iterator, next, which] = NativeFunction::data_of(arguments);
  const IteratorRecord inner{iterator.as_object(), next};
  const auto mode = static_cast<ResumeMode>(which.as_int());
  Value method = next;
  if (mode != ResumeMode::Next) {
    method = co_await get_method(vm, iterator, mode == ResumeMode::Return ? vm.names.return_name : vm.key("throw"));
    if (method.is_undefined()) {
      if (mode == ResumeMode::Throw) co_await fail(throw_past(vm, inner, arguments[0]));
      co_return co_await promise_resolve(vm, create_iterator_result(vm, arguments[0], true));
    }
  }
  const Value result = co_await invoke(method, iterator, arguments.from(0));
  co_return co_await continue_with(vm, inner, mode, result);
}

Task<Value> async_method(VM& vm, Arguments arguments) {
  Result<Promise*> promise = co_await attempt(forward(vm, arguments));
  if (promise.ok()) co_return promise.take();
  co_return co_await promise_from_exception(vm);
}

} // namespace

Result<IteratorRecord> create_async_from_sync_iterator(VM& vm, const IteratorRecord& record) {
  const auto method = [&](std::string_view name, ResumeMode mode) {
    const Value which = Value::integer(static_cast<std::int32_t>(mode));
    return vm.function(as_native<async_method>, name, 1, {record.iterator, record.next, which});
  };
  auto* iterator = vm.make<Object>(vm, nullptr);
  iterator->put(vm, vm.names.return_name, method("return", ResumeMode::Return));
  iterator->put(vm, vm.key("throw"), method("throw", ResumeMode::Throw));
  NativeFunction* next = method("next", ResumeMode::Next);
  iterator->put(vm, vm.names.next, next);
  return IteratorRecord{iterator, next};
}

} // namespace loopline::js
