// What `for await` makes of a synchronous iterator. https://tc39.es/ecma262/#sec-async-from-sync-iterator-objects
// Guest code never sees the object, so its methods are own properties that close over the inner iterator.
#include "js/vm/iterator.hpp"
#include "js/vm/operations.hpp"
#include "js/vm/promise.hpp"

namespace loopline::js {
namespace {

Result<Value> wrap_value(VM& vm, const Arguments& arguments) {
  return create_iterator_result(vm, arguments[0], NativeFunction::data_of(arguments)[0].as_boolean());
}

// https://tc39.es/ecma262/#sec-asyncfromsynciteratorcontinuation
Result<Promise*> continue_with(VM& vm, Value result) {
  TRY(require_iterator_result(vm, result));
  const Value done = Value::boolean(to_boolean(TRY(get(vm, result, vm.names.done))));
  const Root<Value> value = vm.root(TRY(get(vm, result, vm.names.value)));
  const bool wraps = vm.options().quirks.await_wraps_promises;
  const Root<Promise*> promise = vm.root(wraps ? Promise::create(vm) : TRY(promise_resolve(vm, *value)));
  if (wraps) TRY(promise->resolve(vm, *value));
  return promise_then(vm, *promise, vm.function(wrap_value, "", 1, {done}));
}

Task<Promise*> forward(VM& vm, Arguments arguments) {
  const auto [iterator, next, which] = NativeFunction::data_of(arguments);
  const auto mode = static_cast<ResumeMode>(which.as_int());
  Value method = next;
  if (mode != ResumeMode::Next) {
    method = co_await get_method(vm, iterator, mode == ResumeMode::Return ? vm.names.return_name : vm.key("throw"));
    if (method.is_undefined()) {
      if (mode == ResumeMode::Throw) co_await fail(vm.raise(arguments[0]));
      co_return co_await promise_resolve(vm, create_iterator_result(vm, arguments[0], true));
    }
  }
  const Value result = co_await invoke(method, iterator, arguments.from(0));
  co_return co_await continue_with(vm, result);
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
